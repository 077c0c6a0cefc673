"""The site's accounts, sessions, drafts, hints and comments."""

from typing import Any

from alembic import op
from sqlalchemy import Column, DateTime, ForeignKey, Integer, LargeBinary, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "accounts",
        Column("id", Integer, primary_key=True),
        Column("role", Text, nullable=False),
        Column("name", Text),
        Column("student_id", Integer, ForeignKey("students.id"), unique=True),
        Column("token_hash", Text, unique=True),
        Column("signed_in_at", DateTime),
    )
    op.create_table(
        "sessions",
        Column("token_hash", Text, primary_key=True),
        _account(nullable=False, index=True),
        Column("started_at", DateTime, nullable=False),
    )
    for table, column in (("drafts", Column("code", LargeBinary)), ("hints", Column("taken", Integer))):
        column.nullable = False
        op.create_table(table, _account(primary_key=True), Column("exercise", Text, primary_key=True), column)
    op.create_table(
        "comments",
        Column("id", Integer, primary_key=True),
        Column("submission_id", Integer, ForeignKey("submissions.id"), nullable=False, index=True),
        Column("who", Text, nullable=False),
        Column("text", Text, nullable=False),
        Column("made_at", DateTime, nullable=False),
    )


def _account(**options: Any) -> Column[int]:
    return Column("account_id", Integer, ForeignKey("accounts.id"), **options)
