"""Drafts have versions, and one for each file. Each old draft becomes the first version of its exercise's file."""

import zlib

from alembic import op
from sqlalchemy import Column, DateTime, ForeignKey, Integer, LargeBinary, Text, text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    versions = op.create_table(
        "draft_versions",
        Column("id", Integer, primary_key=True),
        Column("account_id", Integer, ForeignKey("accounts.id"), nullable=False, index=True),
        Column("exercise", Text, nullable=False),
        Column("path", Text, nullable=False),
        Column("origin", Text, nullable=False),
        Column("saved_at", DateTime),
        Column("code", LargeBinary, nullable=False),
    )
    db = op.get_bind()
    for old in db.execute(text("SELECT account_id, exercise, code FROM drafts ORDER BY account_id, exercise")).all():
        db.execute(versions.insert(), old._asdict() | {"path": "", "origin": "typed", "code": zlib.compress(old.code)})
    op.drop_table("drafts")
