"""Students, submissions, keys, results, overrides and extensions."""

from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, Double, ForeignKey, Integer, LargeBinary, Text, UniqueConstraint

revision = "0001"  # the file's name starts with it
down_revision = None


def upgrade() -> None:
    op.create_table("term", Column("seed", Text, primary_key=True), Column("course", Text))
    op.create_table(
        "students", _id(), _required("name", Text), Column("merged_into", Integer, ForeignKey("students.id"))
    )
    op.create_table(
        "aliases", *(Column(name, Text, primary_key=True) for name in ("value", "kind", "scope")), _student()
    )
    op.create_table("keys", Column("digest", Text, primary_key=True), _required("body", LargeBinary))
    op.create_table(
        "submissions",
        _id(),
        _student(),
        _required("exercise", Text),
        Column("submitted_at", DateTime),
        _required("marked_late", Boolean),
        _required("stored_at", DateTime),
        Column("fingerprint", Text),
        _required("replaced", Boolean),
        Column("result_id", Integer),
        _required("answer", LargeBinary),
    )
    op.create_table(
        "results",
        _id(),
        _required("submission_id", Integer, ForeignKey("submissions.id")),
        _required("key_digest", Text, ForeignKey("keys.digest")),
        _required("sandbox", Text),
        _required("status", Text),
        Column("score", Double),
        _required("flags", Text),
        _required("graded_at", DateTime),
        _required("report", LargeBinary),
        UniqueConstraint("submission_id", "key_digest", "sandbox", name="one_result"),
    )
    op.create_table("overrides", _id(), _student(), _required("exercise", Text), Column("score", Double), *_signed())
    op.create_table(
        "extensions", _id(), _student(), _required("assignment", Text), _required("due", DateTime), *_signed()
    )


def _required(name: str, *definition: Any) -> Column[Any]:
    return Column(name, *definition, nullable=False)


def _id() -> Column[int]:
    return Column("id", Integer, primary_key=True)


def _student() -> Column[int]:
    return Column("student_id", Integer, ForeignKey("students.id"), nullable=False, index=True)


def _signed() -> list[Column[Any]]:
    return [_required("who", Text), _required("why", Text), _required("made_at", DateTime)]
