"""What staff write on an attempt. A comment changes no mark."""

from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from grader.gradebook.tables import now, submissions
from grader.model.errors import UserError
from grader.model.text import printable
from grader.web.tables import comments

MAX_COMMENT = 5000  # characters


class Comment(NamedTuple):
    who: str
    text: str
    made_at: datetime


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
