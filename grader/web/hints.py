"""How many of each exercise's hints a student has taken."""

import sqlalchemy as sa

from grader.gradebook.site_tables import hints


def taken(db: sa.Connection, account_id: int, exercise: str) -> int:
    return db.scalar(sa.select(hints.c.taken).filter_by(account_id=account_id, exercise=exercise)) or 0


def take(db: sa.Connection, account_id: int, exercise: str, available: int) -> None:
    key = {"account_id": account_id, "exercise": exercise}
    count = {"taken": min(available, taken(db, account_id, exercise) + 1)}
    if not db.execute(hints.update().filter_by(**key), count).rowcount:
        db.execute(hints.insert(), key | count)
