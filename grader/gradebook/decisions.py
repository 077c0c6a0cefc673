"""What staff decide for one student, or of an exam's results. Each records who and why, and outlives any regrade."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

import sqlalchemy as sa

from grader.gradebook.students import is_enrolled
from grader.gradebook.tables import IDS, extensions, extra_time, now, overrides, releases
from grader.model.errors import UserError
from grader.model.text import one_line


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


class ExtraTime(NamedTuple):
    student_id: int
    assignment: str
    minutes: int  # 0 lifts an earlier grant
    who: str
    why: str
    made_at: datetime


class Release(NamedTuple):
    assignment: str
    is_released: bool  # False takes the results back
    who: str
    why: str
    made_at: datetime


def override(db: sa.Connection, student_id: int, exercise: str, score: float | None, who: str, why: str) -> None:
    """Sets the mark itself, so no late penalty applies to it. None lifts an earlier override."""
    db.execute(overrides.insert().values(student_id=student_id, exercise=exercise, score=score, **_signed(who, why)))


def extend(db: sa.Connection, student_id: int, assignment: str, due: datetime | None, who: str, why: str) -> None:
    """None lifts an earlier extension."""
    db.execute(extensions.insert().values(student_id=student_id, assignment=assignment, due=due, **_signed(who, why)))


def grant_extra_time(db: sa.Connection, student_id: int, assignment: str, minutes: int, who: str, why: str) -> None:
    row = {"student_id": student_id, "assignment": assignment, "minutes": minutes}
    db.execute(extra_time.insert(), row | _signed(who, why))


def release(db: sa.Connection, assignment: str, is_released: bool, who: str, why: str) -> None:
    db.execute(releases.insert().values(assignment=assignment, is_released=is_released, **_signed(who, why)))


def releases_made(db: sa.Connection) -> list[Release]:
    """Oldest first. For each assignment the last holds."""
    return [Release._make(row[1:]) for row in db.execute(releases.select().order_by(releases.c.id))]


def overrides_of(db: sa.Connection, student_ids: Sequence[int]) -> list[Override]:
    """Oldest first. For each exercise the last holds."""
    return [Override._make(row[1:]) for row in _rows(db, overrides, student_ids)]


def extensions_of(db: sa.Connection, student_ids: Sequence[int]) -> list[Extension]:
    return [Extension._make(row[1:]) for row in _rows(db, extensions, student_ids)]


def deadlines_of(db: sa.Connection, student_ids: Sequence[int]) -> dict[tuple[int, str], datetime]:
    """The extensions that hold, by student and assignment."""
    last = {(each.student_id, each.assignment): each.due for each in extensions_of(db, student_ids)}
    return {whose: due for whose, due in last.items() if due}


def extra_time_of(db: sa.Connection, student_ids: Sequence[int]) -> list[ExtraTime]:
    return [ExtraTime._make(row[1:]) for row in _rows(db, extra_time, student_ids)]


def minutes_of(db: sa.Connection, student_ids: Sequence[int]) -> dict[tuple[int, str], int]:
    """The extra time that holds, by student and assignment."""
    return {(each.student_id, each.assignment): each.minutes for each in extra_time_of(db, student_ids)}


def students_with_more_time(db: sa.Connection, assignment: str) -> set[int]:
    """All who were ever given an extension or extra time for it."""
    given = (sa.select(t.c.student_id).where(t.c.assignment == assignment) for t in (extensions, extra_time))
    return set(db.scalars(sa.union(*given)))


def most_time_given(db: sa.Connection, assignment: str) -> tuple[datetime | None, int]:
    """The latest extension and the most extra minutes that anyone was ever given."""
    due = sa.select(sa.func.max(extensions.c.due)).where(extensions.c.assignment == assignment)
    minutes = sa.select(sa.func.max(extra_time.c.minutes)).where(extra_time.c.assignment == assignment)
    latest, most = db.execute(sa.select(due.scalar_subquery(), minutes.scalar_subquery())).one()
    return latest, most or 0


def exercises_overridden(db: sa.Connection) -> set[str]:
    return set(db.scalars(sa.select(overrides.c.exercise).where(is_enrolled(overrides.c.student_id)).distinct()))


def students_overridden(db: sa.Connection, exercise: str) -> set[int]:
    return set(db.scalars(sa.select(overrides.c.student_id).where(overrides.c.exercise == exercise)))


def _rows(db: sa.Connection, table: sa.Table, student_ids: Sequence[int]) -> sa.Result[Any]:
    return db.execute(_by_students(table), {"ids": [*student_ids]})


@cache
def _by_students(table: sa.Table) -> sa.Select[Any]:
    return table.select().where(table.c.student_id.in_(IDS)).order_by(table.c.id)


def _signed(who: str, why: str) -> dict[str, Any]:
    if not who.strip() or not why.strip():
        raise UserError("Say who decided this, and why.")
    return {"who": one_line(who.strip()), "why": one_line(why.strip(), 2000), "made_at": now()}
