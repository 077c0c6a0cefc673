"""A forced regrade adds a result beside one by the same key and sandbox."""

from alembic import op
from sqlalchemy import Column, Integer

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    with op.batch_alter_table("results") as results:
        results.add_column(Column("round", Integer, nullable=False, server_default="0"))
        results.drop_constraint("one_result", type_="unique")
        results.create_unique_constraint("one_result", ["submission_id", "key_digest", "sandbox", "round"])
