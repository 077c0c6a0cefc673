"""Written answers, and the marks that people give by a rubric."""

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, Double, ForeignKey, Integer, Text, false

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("submissions", Column("written", Boolean, nullable=False, server_default=false()))
    op.create_index("attempts", "submissions", ["student_id", "exercise"])
    op.create_table(
        "questions",
        Column("id", Text, primary_key=True),
        Column("declared", Text, nullable=False),
        Column("released", Boolean, nullable=False),
        Column("last_change", Integer, nullable=False, server_default="0"),
    )
    op.create_table(
        "rubric_edits",
        Column("id", Integer, primary_key=True),
        Column("question", Text, nullable=False),
        Column("item", Text, nullable=False),
        Column("declared", Text, nullable=False),
        Column("says", Text, nullable=False),
        Column("points", Double),
        Column("who", Text, nullable=False),
        Column("made_at", DateTime, nullable=False),
    )
    op.create_table(
        "rubric_marks",
        Column("id", Integer, primary_key=True),
        Column("question", Text, nullable=False),
        Column("submission_id", Integer, ForeignKey("submissions.id"), nullable=False, index=True),
        Column("items", Text, nullable=False),
        Column("extra", Double),
        Column("comment", Text, nullable=False),
        Column("who", Text, nullable=False),
        Column("made_at", DateTime, nullable=False),
    )
    op.create_table(
        "claims",
        Column("question", Text, primary_key=True),
        Column("who", Text, primary_key=True),
        Column("submission_id", Integer, ForeignKey("submissions.id"), nullable=False),
        Column("until", DateTime, nullable=False),
    )
