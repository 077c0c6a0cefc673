"""A student's work in progress: their draft of each exercise, and the hints that they have taken."""

import sqlalchemy as sa

from grader.web.tables import drafts, hints


def draft(db: sa.Connection, account_id: int, exercise: str) -> str | None:
    code: bytes | None = db.scalar(sa.select(drafts.c.code).filter_by(account_id=account_id, exercise=exercise))
    return None if code is None else code.decode()


def save_draft(db: sa.Connection, account_id: int, exercise: str, code: str) -> None:
    _put(db, drafts, account_id, exercise, code=code.encode())


def hints_taken(db: sa.Connection, account_id: int, exercise: str) -> int:
    return db.scalar(sa.select(hints.c.taken).filter_by(account_id=account_id, exercise=exercise)) or 0


def take_hint(db: sa.Connection, account_id: int, exercise: str, available: int) -> None:
    _put(db, hints, account_id, exercise, taken=min(available, hints_taken(db, account_id, exercise) + 1))


def _put(db: sa.Connection, table: sa.Table, account_id: int, exercise: str, **values: object) -> None:
    key = {"account_id": account_id, "exercise": exercise}
    if not db.execute(table.update().filter_by(**key), values).rowcount:
        db.execute(table.insert(), key | values)
