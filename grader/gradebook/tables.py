"""The schema as it is today. A change to it needs a file in migrations/versions."""

from datetime import UTC, datetime

import sqlalchemy as sa
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, LargeBinary, Table, Text


class Moment(sa.TypeDecorator[datetime]):
    """Stored in UTC without a zone, since SQLite keeps none."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


# Stands for the ids in a query that is built once. For a query that every request runs, building costs the most.
IDS: sa.BindParameter[list[int]] = sa.bindparam("ids", expanding=True)


def now() -> datetime:
    return datetime.now(UTC)


metadata = sa.MetaData()

term = Table(
    "term",
    metadata,
    Column("seed", Text, primary_key=True),
    Column("course", Text),  # the folder of the last course named, as a reminder. It is never loaded from here.
    Column("last_change", Integer, nullable=False, server_default="0"),  # see changes.py
)

students = Table(
    "students",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("merged_into", ForeignKey("students.id")),
    Column("last_change", Integer, nullable=False, server_default="0"),
    Column("dropped", Boolean, nullable=False, server_default=sa.false()),
)

aliases = Table(
    "aliases",
    metadata,
    Column("value", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("scope", Text, primary_key=True),  # the one exercise for which it holds, or empty
    Column("student_id", ForeignKey("students.id"), nullable=False, index=True),
    Column("former", Boolean, nullable=False, server_default=sa.false()),  # corrected since
)

memberships = Table(
    "memberships",
    metadata,
    Column("student_id", ForeignKey("students.id"), primary_key=True),
    Column("scope", Text, primary_key=True),  # see groups.py
    Column("name", Text, nullable=False),  # of the group
    sa.Index("members", "scope", "name"),
)

keys = Table(
    "keys",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

submissions = Table(
    "submissions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("student_id", ForeignKey("students.id"), nullable=False, index=True),
    Column("exercise", Text, nullable=False),
    Column("submitted_at", Moment),
    Column("marked_late", Boolean, nullable=False),
    Column("stored_at", Moment, nullable=False),
    Column("fingerprint", Text),  # by which a later download knows it again; null if it came from none
    Column("replaced", Boolean, nullable=False),  # by a later download
    Column("result_id", Integer),  # the result that counts
    Column("answer", LargeBinary, nullable=False),
    Column("written", Boolean, nullable=False, server_default=sa.false()),  # `exercise` is then a question's id
    Column("variant", Integer, nullable=False, server_default="0"),  # that it is graded as, if the exercise has any
    sa.Index("attempts", "student_id", "exercise"),
)

variants_given = Table(
    "variants_given",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("student_id", ForeignKey("students.id"), nullable=False, index=True),
    Column("exercise", Text, nullable=False),
    Column("variant", Integer, nullable=False),
)

results = Table(
    "results",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("submission_id", ForeignKey("submissions.id"), nullable=False),
    Column("key_digest", ForeignKey("keys.digest"), nullable=False),
    Column("sandbox", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("score", Double),
    Column("flags", Text, nullable=False),
    Column("graded_at", Moment, nullable=False),
    Column("report", LargeBinary, nullable=False),
    Column("round", Integer, nullable=False, server_default="0"),  # one more for each forced regrade
    sa.UniqueConstraint("submission_id", "key_digest", "sandbox", "round", name="one_result"),
)

# Rows of these two are only ever added, and the newest holds.
overrides = Table(
    "overrides",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("student_id", ForeignKey("students.id"), nullable=False, index=True),
    Column("exercise", Text, nullable=False),
    Column("score", Double),  # null lifts the override
    Column("who", Text, nullable=False),
    Column("why", Text, nullable=False),
    Column("made_at", Moment, nullable=False),
)

extensions = Table(
    "extensions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("student_id", ForeignKey("students.id"), nullable=False, index=True),
    Column("assignment", Text, nullable=False),
    Column("due", Moment),  # null lifts the extension
    Column("who", Text, nullable=False),
    Column("why", Text, nullable=False),
    Column("made_at", Moment, nullable=False),
)

# Rows of these three are only ever added too. The first start holds, and the newest of the others.
starts = Table(
    "starts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("student_id", ForeignKey("students.id"), nullable=False, index=True),
    Column("assignment", Text, nullable=False),
    Column("started_at", Moment, nullable=False),
)

extra_time = Table(
    "extra_time",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("student_id", ForeignKey("students.id"), nullable=False, index=True),
    Column("assignment", Text, nullable=False),
    Column("minutes", Integer, nullable=False),  # 0 lifts it
    Column("who", Text, nullable=False),
    Column("why", Text, nullable=False),
    Column("made_at", Moment, nullable=False),
)

releases = Table(
    "releases",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("assignment", Text, nullable=False),
    Column("is_released", Boolean, nullable=False),  # false takes an exam's results back
    Column("who", Text, nullable=False),
    Column("why", Text, nullable=False),
    Column("made_at", Moment, nullable=False),
)

questions = Table(
    "questions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("declared", Text, nullable=False),  # a digest of what the course last said of it
    Column("released", Boolean, nullable=False),
    Column("last_change", Integer, nullable=False, server_default="0"),  # of its rubric or release
)

# Rows of these two are only ever added as well. See rubrics.py.
rubric_edits = Table(
    "rubric_edits",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("question", Text, nullable=False),
    Column("item", Text, nullable=False),
    Column("declared", Text, nullable=False),
    Column("says", Text, nullable=False),
    Column("points", Double),
    Column("who", Text, nullable=False),
    Column("made_at", Moment, nullable=False),
)

rubric_marks = Table(
    "rubric_marks",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("question", Text, nullable=False),
    Column("submission_id", ForeignKey("submissions.id"), nullable=False, index=True),
    Column("items", Text, nullable=False),  # ids, separated by spaces
    Column("extra", Double),
    Column("comment", Text, nullable=False),
    Column("who", Text, nullable=False),
    Column("made_at", Moment, nullable=False),
)

claims = Table(
    "claims",
    metadata,
    Column("question", Text, primary_key=True),
    Column("who", Text, primary_key=True),
    Column("submission_id", ForeignKey("submissions.id"), nullable=False),
    Column("until", Moment, nullable=False),
)
