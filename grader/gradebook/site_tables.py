"""The site's tables: accounts, sessions, drafts, hints and comments. A change needs a file in migrations/versions."""

from sqlalchemy import Column, ForeignKey, Integer, LargeBinary, MetaData, Table, Text

from grader.gradebook.tables import Moment, students, submissions

metadata = MetaData()

accounts = Table(
    "accounts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("role", Text, nullable=False),
    Column("name", Text),  # of staff; a student's is on the roster
    Column("student_id", ForeignKey(students.c.id), unique=True),
    Column("token_hash", Text, unique=True),  # null once revoked
    Column("signed_in_at", Moment),  # null until this token is used
    Column("address", Text),  # the student's when this token was issued
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("account_id", ForeignKey("accounts.id"), nullable=False, index=True),
    Column("started_at", Moment, nullable=False),
)

lti_staff = Table(
    "lti_staff",
    metadata,
    Column("user_key", Text, primary_key=True),  # see lti/launches.py
    Column("account_id", ForeignKey("accounts.id"), nullable=False),
)

drafts = Table(
    "draft_versions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("account_id", ForeignKey("accounts.id"), nullable=False, index=True),
    Column("exercise", Text, nullable=False),  # on whose page it was saved
    Column("path", Text, nullable=False),  # empty for that exercise's own file, whatever the course calls it
    Column("origin", Text, nullable=False),
    Column("saved_at", Moment),  # null for a draft from before there were versions
    Column("code", LargeBinary, nullable=False),  # UTF-8, compressed
)

hints = Table(
    "hints",
    metadata,
    Column("account_id", ForeignKey("accounts.id"), primary_key=True),
    Column("exercise", Text, primary_key=True),
    Column("taken", Integer, nullable=False),
)

comments = Table(
    "comments",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("submission_id", ForeignKey(submissions.c.id), nullable=False, index=True),
    Column("who", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("made_at", Moment, nullable=False),
    Column("edited_at", Moment),
)
