"""LTI's tables: platforms, courses, members and sent scores. A change needs a file in migrations/versions."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, MetaData, Table, Text, UniqueConstraint

from grader.gradebook.tables import Moment

metadata = MetaData()

keys = Table("lti_keys", metadata, Column("private_key", Text, primary_key=True))  # one row, as PEM

spent = Table(
    "lti_spent",
    metadata,
    Column("id", Text, primary_key=True),  # of a ticket that was used
    Column("expires_at", Moment, nullable=False, index=True),
)

platforms = Table(
    "lti_platforms",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("issuer", Text, nullable=False),
    Column("client_id", Text, nullable=False),
    Column("auth_url", Text, nullable=False),
    Column("token_url", Text, nullable=False),
    Column("keys_url", Text, nullable=False),
    Column("audience", Text, nullable=False),
    Column("addresses", Text, nullable=False),
    UniqueConstraint("issuer", "client_id", name="one_lti_platform"),
)

pauses = Table(
    "lti_pauses",
    metadata,
    Column("platform_id", ForeignKey("lti_platforms.id", ondelete="CASCADE"), primary_key=True),
    Column("failures", Integer, nullable=False),
    Column("retry_at", Moment, nullable=False),
    Column("problem", Text, nullable=False),
)

courses = Table(
    "lti_courses",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("platform_id", ForeignKey("lti_platforms.id", ondelete="CASCADE"), nullable=False),
    Column("deployment", Text, nullable=False),
    Column("context", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("asked_by", Text, nullable=False),
    Column("product", Text, nullable=False),
    Column("members_url", Text, nullable=False),
    Column("is_connected", Boolean, nullable=False),
    UniqueConstraint("platform_id", "deployment", "context", name="one_lti_course"),
    sqlite_autoincrement=True,  # so that an old form cannot connect a newer course
)

members = Table(
    "lti_members",
    metadata,
    Column("course_id", ForeignKey("lti_courses.id", ondelete="CASCADE"), primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("user_key", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("number", Text, nullable=False),
)

columns = Table(
    "lti_columns",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("course_id", ForeignKey("lti_courses.id", ondelete="CASCADE"), nullable=False),
    Column("url", Text, nullable=False),
    Column("assignment", Text, nullable=False),
    Column("title", Text, nullable=False),
    UniqueConstraint("course_id", "url", name="one_lti_column"),
    sqlite_autoincrement=True,
)

deliveries = Table(
    "lti_deliveries",
    metadata,
    Column("column_id", ForeignKey("lti_columns.id", ondelete="CASCADE"), primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("points", Double),
    Column("maximum", Double, nullable=False),
    Column("stamp", Moment, nullable=False),
    Column("has_arrived", Boolean, nullable=False),
    Column("submitted_at", Moment),
    Column("failures", Integer, nullable=False),
    Column("problem", Text, nullable=False),
    Column("retry_at", Moment),
    Column("repeat_at", Moment),
)
