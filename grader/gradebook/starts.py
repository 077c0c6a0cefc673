"""When students started their timed assignments. A merged student may have several starts, and the first holds."""

from collections.abc import Collection
from datetime import datetime

import sqlalchemy as sa

from grader.gradebook.tables import starts


def add(db: sa.Connection, student_ids: Collection[int], assignment: str, moment: datetime) -> None:
    rows = [{"student_id": each, "assignment": assignment, "started_at": moment} for each in student_ids]
    db.execute(starts.insert(), rows)


def of_students(db: sa.Connection, student_ids: Collection[int]) -> dict[tuple[int, str], datetime]:
    """By student and assignment."""
    first_last = starts.select().where(starts.c.student_id.in_(student_ids)).order_by(starts.c.started_at.desc())
    return {(row.student_id, row.assignment): row.started_at for row in db.execute(first_last)}


def students_since(db: sa.Connection, assignment: str, moment: datetime) -> set[int]:
    later = sa.select(starts.c.student_id).where(starts.c.assignment == assignment, starts.c.started_at >= moment)
    return set(db.scalars(later))
