"""Exams: when each student started, their extra time, and the release of results."""

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Integer, Text

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "starts",
        Column("id", Integer, primary_key=True),
        Column("student_id", Integer, ForeignKey("students.id"), nullable=False, index=True),
        Column("assignment", Text, nullable=False),
        Column("started_at", DateTime, nullable=False),
    )
    op.create_table(
        "extra_time",
        Column("id", Integer, primary_key=True),
        Column("student_id", Integer, ForeignKey("students.id"), nullable=False, index=True),
        Column("assignment", Text, nullable=False),
        Column("minutes", Integer, nullable=False),
        Column("who", Text, nullable=False),
        Column("why", Text, nullable=False),
        Column("made_at", DateTime, nullable=False),
    )
    op.create_table(
        "releases",
        Column("id", Integer, primary_key=True),
        Column("assignment", Text, nullable=False),
        Column("is_released", Boolean, nullable=False),
        Column("who", Text, nullable=False),
        Column("why", Text, nullable=False),
        Column("made_at", DateTime, nullable=False),
    )
