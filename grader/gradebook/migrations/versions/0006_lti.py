"""LTI: the site's key, the registered platforms, their courses and people, and the scores that were sent."""

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, Double, ForeignKey, Integer, Text, UniqueConstraint

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table("lti_keys", Column("private_key", Text, primary_key=True))
    op.create_table(
        "lti_spent", Column("id", Text, primary_key=True), Column("expires_at", DateTime, nullable=False, index=True)
    )
    op.create_table(
        "lti_platforms",
        Column("id", Integer, primary_key=True),
        *_texts("issuer", "client_id", "auth_url", "token_url", "keys_url", "audience", "addresses"),
        UniqueConstraint("issuer", "client_id", name="one_lti_platform"),
    )
    op.create_table(
        "lti_pauses",
        _owner("platform", primary_key=True),
        Column("failures", Integer, nullable=False),
        Column("retry_at", DateTime, nullable=False),
        *_texts("problem"),
    )
    op.create_table(
        "lti_courses",
        Column("id", Integer, primary_key=True),
        _owner("platform"),
        *_texts("deployment", "context", "title", "asked_by", "product", "members_url"),
        Column("is_connected", Boolean, nullable=False),
        UniqueConstraint("platform_id", "deployment", "context", name="one_lti_course"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "lti_members",
        _owner("course", primary_key=True),
        Column("subject", Text, primary_key=True),
        *_texts("user_key", "name", "address", "number"),
    )
    op.create_table(
        "lti_columns",
        Column("id", Integer, primary_key=True),
        _owner("course"),
        *_texts("url", "assignment", "title"),
        UniqueConstraint("course_id", "url", name="one_lti_column"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "lti_deliveries",
        _owner("column", primary_key=True),
        Column("subject", Text, primary_key=True),
        Column("points", Double),
        Column("maximum", Double, nullable=False),
        Column("stamp", DateTime, nullable=False),
        Column("has_arrived", Boolean, nullable=False),
        Column("submitted_at", DateTime),
        Column("failures", Integer, nullable=False),
        *_texts("problem"),
        Column("retry_at", DateTime),
        Column("repeat_at", DateTime),
    )
    op.create_table(
        "lti_staff",
        Column("user_key", Text, primary_key=True),
        Column("account_id", Integer, ForeignKey("accounts.id"), nullable=False),
    )


def _texts(*names: str) -> list[Column[str]]:
    return [Column(name, Text, nullable=False) for name in names]


def _owner(kind: str, primary_key: bool = False) -> Column[int]:
    owner = ForeignKey(f"lti_{kind}s.id", ondelete="CASCADE")
    return Column(f"{kind}_id", Integer, owner, nullable=False, primary_key=primary_key)
