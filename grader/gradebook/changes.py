"""A numbered log of whose marks may have changed, shared by all the processes that use the gradebook."""

from collections.abc import Collection

import sqlalchemy as sa

from grader.gradebook import groups
from grader.gradebook.tables import IDS, questions, students, term

_AT_ONCE = 5000  # ids in a query
_NEXT_NUMBER = term.update().values(last_change=term.c.last_change + 1).returning(term.c.last_change)
_NOTE = students.update().where(students.c.id.in_(IDS)).values(last_change=sa.bindparam("number"))


def note(db: sa.Connection, student_ids: Collection[int]) -> None:
    """Records that the marks of these students, and of their partners, may have changed."""
    number = db.scalar(_NEXT_NUMBER)
    ids = list(student_ids)
    for start in range(0, len(ids), _AT_ONCE):
        affected = groups.with_partners(db, ids[start : start + _AT_ONCE])
        db.execute(_NOTE, {"ids": affected, "number": number})


def note_question(db: sa.Connection, question: str) -> None:
    """Records that a question's rubric or release changed, which may change every mark for it."""
    note(db, [])
    db.execute(questions.update().filter_by(id=question).values(last_change=latest(db)))


def questions_since(db: sa.Connection, number: int) -> list[str]:
    return list(db.scalars(sa.select(questions.c.id).where(questions.c.last_change > number)))


def latest(db: sa.Connection) -> int:
    number: int = db.execute(sa.select(term.c.last_change)).scalar_one()
    return number


def since(db: sa.Connection, number: int) -> list[int]:
    later = sa.select(students.c.id).where(students.c.last_change > number, students.c.merged_into.is_(None))
    return list(db.scalars(later.order_by(students.c.id)))
