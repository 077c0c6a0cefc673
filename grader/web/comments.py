"""What staff write on an attempt. A comment changes no mark."""

from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from grader.gradebook import groups
from grader.gradebook.site_tables import comments
from grader.gradebook.tables import now, submissions
from grader.model.errors import UserError
from grader.model.text import printable

MAX_COMMENT = 5000  # characters


class Comment(NamedTuple):
    id: int
    submission_id: int
    who: str
    text: str
    made_at: datetime
    edited_at: datetime | None


def add_comment(db: sa.Connection, submission_id: int, who: str, text: str) -> None:
    db.execute(comments.insert(), {"submission_id": submission_id, "who": who, "text": _tidy(text), "made_at": now()})


def edit_comment(db: sa.Connection, comment_id: int, text: str) -> None:
    db.execute(comments.update().where(comments.c.id == comment_id).values(text=_tidy(text), edited_at=now()))


def delete_comment(db: sa.Connection, comment_id: int) -> None:
    db.execute(comments.delete().where(comments.c.id == comment_id))


def get(db: sa.Connection, comment_id: int) -> Comment | None:
    row = db.execute(comments.select().where(comments.c.id == comment_id)).first()
    return Comment(*row) if row else None


def comments_on(db: sa.Connection, submission_id: int) -> list[Comment]:
    query = comments.select().filter_by(submission_id=submission_id)
    return [Comment(*row) for row in db.execute(query.order_by(comments.c.id))]


def commented(db: sa.Connection, student_id: int) -> set[int]:
    """Which submissions of the student and their partners have a comment."""
    theirs = submissions.c.student_id.in_(groups.with_partners(db, [student_id]))
    return set(db.scalars(sa.select(comments.c.submission_id).join(submissions).where(theirs)))


def _tidy(text: str) -> str:
    if not 0 < len(text := text.strip().replace("\r\n", "\n")) <= MAX_COMMENT:
        raise UserError(f"A comment has from 1 to {MAX_COMMENT:,} characters.")
    return printable(text, MAX_COMMENT)
