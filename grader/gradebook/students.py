"""A student has one id of ours for the term, and the aliases by which outside systems know them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from grader.gradebook.tables import (
    aliases,
    extensions,
    extra_time,
    memberships,
    overrides,
    starts,
    students,
    submissions,
    variants_given,
)
from grader.model.errors import UserError
from grader.model.people import FOLDER, Alias, Person
from grader.people.names import described, name_key, tidy

PER_ASSIGNMENT = ("moodle", "canvas-anonymous", "gradescope")  # ids that hold for one assignment only


class Student(NamedTuple):
    id: int
    person: Person
    namesake: bool = False  # set on enrolment: another student has this name, and no id shows that they differ
    dropped: bool = False


def everyone(db: sa.Connection, exercises: Sequence[str] = ()) -> list[Student]:
    """In the order of enrolment, with the aliases that hold for these exercises. The dropped are among them."""
    return _students(db, sa.true(), exercises)


def enrolled(db: sa.Connection, exercises: Sequence[str] = ()) -> list[Student]:
    """Everyone but the dropped."""
    return _students(db, ~students.c.dropped, exercises)


def among(db: sa.Connection, student_ids: Collection[int]) -> list[Student]:
    return _students(db, students.c.id.in_(student_ids), ())


def is_enrolled(student_id: sa.ColumnElement[int]) -> sa.ColumnElement[bool]:
    return student_id.not_in(sa.select(students.c.id).where(students.c.dropped))


def get(db: sa.Connection, student_id: int) -> Student | None:
    """The student with this id or, if they were merged, the student that they were merged into."""
    while merged := db.scalar(sa.select(students.c.merged_into).where(students.c.id == student_id)):
        student_id = merged
    return next(iter(_students(db, students.c.id == student_id, ())), None)


def find(db: sa.Connection, words: str) -> Student:
    """The one student whom `words` names: as `#12`, by any alias, or by name."""
    known, wanted = everyone(db), tidy(words)
    found = (
        [each for each in known if wanted == f"#{each.id}"]
        or [each for each in known if any(value.casefold() == wanted.casefold() for _, value in each.person.aliases)]
        or [each for each in known if name_key(each.person.name) == name_key(wanted) != ""]
    )
    if not found:
        raise UserError(f"The gradebook has no student {wanted}. `grader gradebook roster` lists them.")
    if len(found) > 1:
        choices = "; ".join(f"'#{each.id}' ({described(each.person)})" for each in found[:10])
        raise UserError(f"{wanted} could be any of {len(found)} students. Name one by id: {choices}.")
    return found[0]


def add(db: sa.Connection, names: Sequence[str]) -> list[int]:
    adding = students.insert().returning(students.c.id, sort_by_parameter_order=True)
    return list(db.scalars(adding, [{"name": name} for name in names])) if names else []


def describe(db: sa.Connection, people: dict[int, Person], exercises: Sequence[str] = ()) -> None:
    """Gives each student, by id, this name and these aliases. An alias that another student had passes to them."""
    if not people:
        return
    naming = students.update().where(students.c.id == sa.bindparam("student"))
    db.execute(naming, [{"student": student_id, "name": each.name} for student_id, each in people.items()])
    rows = {
        (value, kind, scope): {"student_id": student_id, "former": (kind, value) in each.former}
        for student_id, each in people.items()
        for kind, value in each.aliases
        for scope in (exercises if kind in PER_ASSIGNMENT else [""])
    }
    if keys := [dict(zip(("value", "kind", "scope"), key, strict=True)) for key in rows]:
        db.execute(aliases.delete().where(*(aliases.c[name] == sa.bindparam(name) for name in keys[0])), keys)
        db.execute(aliases.insert(), [key | row for key, row in zip(keys, rows.values(), strict=True)])


def set_dropped(db: sa.Connection, student_ids: Collection[int], dropped: bool) -> None:
    db.execute(students.update().where(students.c.id.in_(student_ids)).values(dropped=dropped))


def merge(db: sa.Connection, double: int, student_id: int) -> None:
    """Moves all of the double's work to the student.

    Where both have an id of one kind, or a group, the student's stays.
    """
    their = aliases.alias()
    kinds = sa.select(their.c.kind).where(their.c.student_id == student_id, ~their.c.former, their.c.scope == "")
    outdone = (aliases.c.student_id == double, aliases.c.kind != FOLDER, aliases.c.kind.in_(kinds))
    db.execute(aliases.update().where(*outdone).values(former=True))
    scopes = list(db.scalars(sa.select(memberships.c.scope).where(memberships.c.student_id == student_id)))
    db.execute(memberships.delete().where(memberships.c.student_id == double, memberships.c.scope.in_(scopes)))
    for table in (aliases, submissions, overrides, extensions, memberships, variants_given, starts, extra_time):
        db.execute(table.update().where(table.c.student_id == double).values(student_id=student_id))
    if not db.scalar(sa.select(students.c.dropped).where(students.c.id == double)):
        set_dropped(db, [student_id], False)
    db.execute(students.update().where(students.c.id == double).values(merged_into=student_id))


def _students(db: sa.Connection, which: sa.ColumnElement[bool], exercises: Sequence[str]) -> list[Student]:
    theirs = sa.and_(aliases.c.student_id == students.c.id, aliases.c.scope.in_(["", *exercises]))
    columns = (students.c.id, students.c.name, students.c.dropped, aliases.c.kind, aliases.c.value, aliases.c.former)
    query = sa.select(*columns).outerjoin(aliases, theirs).where(which, students.c.merged_into.is_(None))
    found: dict[tuple[int, str, bool], dict[Alias, bool]] = {}
    for student_id, name, dropped, kind, value, former in db.execute(query):
        found.setdefault((student_id, name, dropped), {}).update({(kind, value): former} if kind else {})
    return [
        Student(each, Person(name, ids := tuple(sorted(own)), former=tuple(filter(own.get, ids))), dropped=dropped)
        for (each, name, dropped), own in sorted(found.items())
    ]
