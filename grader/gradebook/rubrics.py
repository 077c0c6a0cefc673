"""What people do to a question: edit its rubric, take an answer, mark it, and release the marks."""

from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from grader.gradebook.submissions import content_of
from grader.gradebook.tables import IDS, claims, now, questions, rubric_edits, rubric_marks, submissions

_MARKS = (
    sa.select(rubric_marks, submissions.c.student_id, submissions.c.exercise, submissions.c.fingerprint)
    .join(submissions)
    .where(submissions.c.student_id.in_(IDS))
    .order_by(rubric_marks.c.id)
)


class Verdict(NamedTuple):
    """What a person says of one answer. The points follow from the rubric, whenever they are read."""

    items: frozenset[str] = frozenset()
    extra: float | None = None  # points beside those of the items
    comment: str = ""


class RubricMark(NamedTuple):
    id: int
    question: str
    student_id: int
    exercise: str  # of the submission: the question itself, or the exercise whose code is marked
    content: str  # see `content_of`
    verdict: Verdict
    who: str
    made_at: datetime


class RubricEdit(NamedTuple):
    question: str
    item: str
    declared: str  # the item as the course had it then
    says: str
    points: float | None  # None removes the item
    who: str
    made_at: datetime


def add_mark(db: sa.Connection, question: str, submission_id: int, verdict: Verdict, who: str) -> None:
    row = verdict._asdict() | {"items": " ".join(sorted(verdict.items)), "who": who, "made_at": now()}
    db.execute(rubric_marks.insert(), row | {"question": question, "submission_id": submission_id})


def marks_of(db: sa.Connection, student_ids: Collection[int]) -> list[RubricMark]:
    """Those on these students' submissions, oldest first."""
    rows = db.execute(_MARKS, {"ids": [*student_ids]})
    return [
        RubricMark(
            row.id,
            row.question,
            row.student_id,
            row.exercise,
            content_of(row.submission_id, row.fingerprint),
            _verdict(row),
            row.who,
            row.made_at,
        )
        for row in rows
    ]


def verdicts(db: sa.Connection, question: str) -> dict[int, Verdict]:
    """By the mark's id."""
    return {row.id: _verdict(row) for row in db.execute(rubric_marks.select().filter_by(question=question))}


def add_edit(db: sa.Connection, edit: RubricEdit) -> None:
    db.execute(rubric_edits.insert(), edit._asdict())


def edits(db: sa.Connection) -> list[RubricEdit]:
    """Oldest first."""
    return [RubricEdit._make(row[1:]) for row in db.execute(rubric_edits.select().order_by(rubric_edits.c.id))]


def declared(db: sa.Connection) -> dict[str, str]:
    return {row.id: row.declared for row in db.execute(questions.select())}


def declare(db: sa.Connection, question: str, digest: str) -> None:
    if not db.execute(questions.update().filter_by(id=question).values(declared=digest)).rowcount:
        db.execute(questions.insert().values(id=question, declared=digest, released=False))


def released(db: sa.Connection) -> set[str]:
    return set(db.scalars(sa.select(questions.c.id).where(questions.c.released)))


def set_released(db: sa.Connection, question: str, is_released: bool) -> None:
    db.execute(questions.update().filter_by(id=question).values(released=is_released))


def holders(db: sa.Connection, question: str) -> dict[int, str]:
    """Who is marking which submission now."""
    live = claims.select().where(claims.c.question == question, claims.c.until > now())
    return {row.submission_id: row.who for row in db.execute(live)}


def claim(db: sa.Connection, question: str, who: str, submission_id: int, until: datetime) -> None:
    """Reserves an answer for `who` to mark, and releases the one that they had before."""
    let_go(db, question, who)
    db.execute(claims.insert().values(question=question, who=who, submission_id=submission_id, until=until))


def let_go(db: sa.Connection, question: str, who: str) -> None:
    db.execute(claims.delete().filter_by(question=question, who=who))


def _verdict(row: sa.Row[Any]) -> Verdict:
    return Verdict(frozenset(row.items.split()), row.extra, row.comment)
