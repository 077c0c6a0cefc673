"""Forced regrades, lifted extensions, a roster that can be corrected, groups, and edited comments."""

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Integer, Text, false

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    with op.batch_alter_table("results") as results:
        results.add_column(_counter("round"))
        results.drop_constraint("one_result", type_="unique")
        results.create_unique_constraint("one_result", ["submission_id", "key_digest", "sandbox", "round"])
    with op.batch_alter_table("extensions") as extensions:
        extensions.alter_column("due", existing_type=DateTime, nullable=True)
    op.add_column("term", _counter("last_change"))
    op.add_column("students", _counter("last_change"))
    op.add_column("students", Column("dropped", Boolean, nullable=False, server_default=false()))
    op.add_column("aliases", Column("former", Boolean, nullable=False, server_default=false()))
    op.add_column("accounts", Column("address", Text))
    op.add_column("comments", Column("edited_at", DateTime))
    op.create_table(
        "memberships",
        Column("student_id", Integer, ForeignKey("students.id"), primary_key=True),
        Column("scope", Text, primary_key=True),
        Column("name", Text, nullable=False),
    )
    op.create_index("members", "memberships", ["scope", "name"])


def _counter(name: str) -> Column[int]:
    return Column(name, Integer, nullable=False, server_default="0")
