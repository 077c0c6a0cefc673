"""Students are given variants, and each submission records the one that it is graded as."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("submissions", Column("variant", Integer, nullable=False, server_default="0"))
    op.create_table(
        "variants_given",
        Column("id", Integer, primary_key=True),
        Column("student_id", Integer, ForeignKey("students.id"), nullable=False, index=True),
        Column("exercise", Text, nullable=False),
        Column("variant", Integer, nullable=False),
    )
