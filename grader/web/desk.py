"""Drafts, hints taken and comments. None of them touches a mark."""

from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from grader.gradebook.tables import now, submissions
from grader.model.errors import UserError
from grader.model.text import printable
from grader.web.tables import comments, drafts, hints

MAX_COMMENT = 5000  # characters


class Comment(NamedTuple):
    who: str
    text: str
    made_at: datetime


def draft(db: sa.Connection, account_id: int, exercise: str) -> str | None:
    code: bytes | None = db.scalar(sa.select(drafts.c.code).filter_by(account_id=account_id, exercise=exercise))
    return None if code is None else code.decode()


def save_draft(db: sa.Connection, account_id: int, exercise: str, code: str) -> None:
    _put(db, drafts, account_id, exercise, code=code.encode())


def hints_taken(db: sa.Connection, account_id: int, exercise: str) -> int:
    return db.scalar(sa.select(hints.c.taken).filter_by(account_id=account_id, exercise=exercise)) or 0


def take_hint(db: sa.Connection, account_id: int, exercise: str, available: int) -> None:
    _put(db, hints, account_id, exercise, taken=min(available, hints_taken(db, account_id, exercise) + 1))


def add_comment(db: sa.Connection, submission_id: int, who: str, text: str) -> None:
    if not 0 < len(text := text.strip().replace("\r\n", "\n")) <= MAX_COMMENT:
        raise UserError(f"A comment has from 1 to {MAX_COMMENT:,} characters.")
    row = {"submission_id": submission_id, "who": who, "text": printable(text, MAX_COMMENT), "made_at": now()}
    db.execute(comments.insert(), row)


def comments_on(db: sa.Connection, submission_id: int) -> list[Comment]:
    query = sa.select(comments.c.who, comments.c.text, comments.c.made_at).filter_by(submission_id=submission_id)
    return [Comment(*row) for row in db.execute(query.order_by(comments.c.id))]


def commented(db: sa.Connection, student_id: int) -> set[int]:
    """Which of the student's submissions have a comment."""
    query = sa.select(comments.c.submission_id).join(submissions).where(submissions.c.student_id == student_id)
    return set(db.scalars(query))


def _put(db: sa.Connection, table: sa.Table, account_id: int, exercise: str, **values: object) -> None:
    key = {"account_id": account_id, "exercise": exercise}
    if not db.execute(table.update().filter_by(**key), values).rowcount:
        db.execute(table.insert(), key | values)
