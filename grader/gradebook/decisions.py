"""What staff decide for one student. Each records who and why, and outlives any regrade."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from grader.gradebook.tables import extensions, now, overrides
from grader.model.errors import UserError
from grader.model.text import one_line

_LIFTED = datetime(1970, 1, 1, tzinfo=UTC)  # stands for no extension, since the column cannot be null


class Override(NamedTuple):
    student_id: int
    exercise: str
    score: float | None
    who: str
    why: str
    made_at: datetime


class Extension(NamedTuple):
    student_id: int
    assignment: str
    due: datetime | None  # None lifts an earlier extension
    who: str
    why: str
    made_at: datetime


def override(db: sa.Connection, student_id: int, exercise: str, score: float | None, who: str, why: str) -> None:
    """Sets the mark itself, so no late penalty applies to it. None lifts an earlier override."""
    db.execute(overrides.insert().values(student_id=student_id, exercise=exercise, score=score, **_signed(who, why)))


def extend(db: sa.Connection, student_id: int, assignment: str, due: datetime | None, who: str, why: str) -> None:
    """None lifts an earlier extension."""
    due = due or _LIFTED
    db.execute(extensions.insert().values(student_id=student_id, assignment=assignment, due=due, **_signed(who, why)))


def overrides_of(db: sa.Connection, student_ids: Sequence[int]) -> list[Override]:
    """Oldest first. For each exercise the last holds."""
    return [Override._make(row[1:]) for row in _rows(db, overrides, student_ids)]


def extensions_of(db: sa.Connection, student_ids: Sequence[int]) -> list[Extension]:
    stored = (Extension._make(row[1:]) for row in _rows(db, extensions, student_ids))
    return [each._replace(due=None) if each.due == _LIFTED else each for each in stored]


def exercises_overridden(db: sa.Connection) -> set[str]:
    return set(db.scalars(sa.select(overrides.c.exercise).distinct()))


def _rows(db: sa.Connection, table: sa.Table, student_ids: Sequence[int]) -> sa.Result[Any]:
    return db.execute(table.select().where(table.c.student_id.in_(student_ids)).order_by(table.c.id))


def _signed(who: str, why: str) -> dict[str, Any]:
    if not who.strip() or not why.strip():
        raise UserError("Say who decided this, and why.")
    return {"who": one_line(who.strip()), "why": one_line(why.strip(), 2000), "made_at": now()}
