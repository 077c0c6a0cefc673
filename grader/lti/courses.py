"""The courses in an LMS that may use the site, and their columns of grades."""

from typing import NamedTuple

import sqlalchemy as sa

from grader.gradebook import students
from grader.gradebook.lti_tables import columns, courses
from grader.lti.launches import Launch
from grader.lti.tickets import Refused
from grader.model.errors import UserError
from grader.model.text import one_line
from grader.term import Term


class LmsCourse(NamedTuple):
    id: int
    platform_id: int
    deployment: str
    context: str  # the LMS's id for it
    title: str
    asked_by: str  # the instructor whose launch made it known
    product: str  # such as "canvas"
    members_url: str
    is_connected: bool


class Column(NamedTuple):
    id: int
    course_id: int
    url: str
    assignment: str
    title: str


def every(db: sa.Connection) -> dict[int, LmsCourse]:
    return {row.id: LmsCourse(*row) for row in db.execute(courses.select().order_by(courses.c.id))}


def all_columns(db: sa.Connection) -> list[Column]:
    return [Column(*row) for row in db.execute(columns.select().order_by(columns.c.id))]


def has_column(db: sa.Connection, column_id: int) -> bool:
    return bool(db.scalar(sa.select(columns.c.id).where(columns.c.id == column_id)))


def admit(term: Term, launch: Launch) -> LmsCourse:
    """The launch's course, if it is connected. Otherwise raises Refused, and lists the course if an instructor
    launched.

    A launch never connects a course by itself, since anyone may be an instructor of some course in the LMS.
    """
    claims = launch.claims
    identity = {"platform_id": launch.platform.id, "deployment": claims.deployment, "context": claims.context.id}
    told = {
        "title": one_line(claims.context.title or ""),
        "product": one_line(claims.product.product_family_code or ""),
        "members_url": one_line(claims.memberships.context_memberships_url or "", 2000),
    }
    with term.book.writing() as db:
        row = db.execute(courses.select().filter_by(**identity)).first()
        if row and row.is_connected:
            if news := {name: value for name, value in told.items() if value not in ("", getattr(row, name))}:
                row = db.execute(courses.update().filter_by(**identity).values(news).returning(courses)).one()
            return LmsCourse(*row)
        if launch.role != "instructor":
            raise Refused("This course is not connected to the site. If it should be, tell your instructor.")
        if row:
            course_id = row.id
        else:
            who = one_line(", ".join(filter(None, (claims.full_name, claims.email))) or f"user {claims.sub}")
            new = identity | told | {"title": told["title"] or claims.context.id, "asked_by": who}
            course_id = db.scalar(courses.insert().values(**new, is_connected=False).returning(courses.c.id))
    raise Refused(
        f"This course is not connected to the site yet. If the site is yours, sign in with your link, and connect "
        f"course #{course_id} on the LMS page. Then open this again."
    )


def connect(term: Term, course_id: int) -> None:
    with term.book.writing() as db:
        if not db.execute(courses.update().where(courses.c.id == course_id).values(is_connected=True)).rowcount:
            raise UserError(f"There is no course #{course_id}. A course is listed once its instructor opens the tool.")


def remove(term: Term, course_id: int) -> None:
    """Disconnects a course. Its students keep their work, and reconnecting it sends all marks again."""
    with term.book.writing() as db:
        db.execute(courses.delete().where(courses.c.id == course_id))


def note_column(term: Term, course: LmsCourse, launch: Launch) -> None:
    """Stores the grade column that a launch names. Marks that were given earlier are then sent too."""
    if not (launch.assignment and launch.claims.grades.lineitem and launch.claims.link):
        return
    identity = {"course_id": course.id, "url": one_line(launch.claims.grades.lineitem, 2000)}
    told = {"assignment": launch.assignment, "title": one_line(launch.claims.link.title or launch.assignment)}
    with term.book.reading() as db:
        if db.execute(columns.select().filter_by(**identity, **told)).first():
            return
        everyone = [each.id for each in students.everyone(db)]
    with term.changing(everyone) as db:
        if not db.execute(columns.update().filter_by(**identity).values(told)).rowcount:
            db.execute(columns.insert().values(identity | told))


def remove_column(term: Term, column_id: int) -> None:
    with term.book.writing() as db:
        db.execute(columns.delete().where(columns.c.id == column_id))
