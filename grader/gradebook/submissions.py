"""One answer to one exercise, stored first and graded later. Nothing is ever deleted."""

import hashlib
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

import msgspec
import sqlalchemy as sa

from grader.gradebook.students import is_enrolled
from grader.gradebook.tables import IDS, memberships, now, results, submissions
from grader.model.source import Source, Unreadable


class Work(NamedTuple):
    """What a student hands in."""

    student_id: int
    exercise: str
    answer: Source | Unreadable
    submitted_at: datetime | None = None
    marked_late: bool = False
    written: bool = False  # it answers a question, and only people mark it
    variant: int = 0  # `Term` sets it


class Submission(NamedTuple):
    """Stored work, with the outline of the result that counts. That is all None until it is graded."""

    id: int
    student_id: int
    exercise: str
    submitted_at: datetime | None
    marked_late: bool
    result_id: int | None = None
    key_digest: str | None = None
    sandbox: str | None = None
    status: str | None = None
    score: float | None = None
    flags: str | None = None  # separated by spaces
    fingerprint: str | None = None  # of a download's file and time
    variant: int = 0

    @property
    def pending(self) -> bool:
        return self.status in (None, "grader-fault")

    @property
    def content(self) -> str:
        return content_of(self.id, self.fingerprint)


def content_of(submission_id: int, fingerprint: str | None) -> str:
    """Identifies an answer's content: equal for one file in several downloads, and for group members' copies of it."""
    return fingerprint.split()[0] if fingerprint else f"#{submission_id}"


class _Stored(msgspec.Struct, omit_defaults=True):
    source: Source | None = None
    unreadable: Unreadable | None = None


_OUTLINES = (
    sa.select(*(submissions.c[name] if name in submissions.c else results.c[name] for name in Submission._fields))
    .outerjoin_from(submissions, results, submissions.c.result_id == results.c.id)
    .order_by(submissions.c.submitted_at.nulls_first(), submissions.c.id)
)
_STANDING = _OUTLINES.where(~submissions.c.replaced)
_BY_ID = _OUTLINES.where(submissions.c.id.in_(IDS))
_THEIRS = _OUTLINES.where(submissions.c.student_id.in_(IDS))
_THEIRS_STANDING = _THEIRS.where(~submissions.c.replaced)
_OWNERS = sa.select(submissions.c.student_id).where(submissions.c.id.in_(IDS))
_ANSWERS = sa.select(submissions.c.id, submissions.c.answer).where(submissions.c.id.in_(IDS))
# A dropped student's work is in no figure, unless it may count for a partner.
_IN_FIGURES = is_enrolled(submissions.c.student_id) | submissions.c.student_id.in_(sa.select(memberships.c.student_id))


def add(db: sa.Connection, work: Work) -> int:
    """A further attempt. Returns its id."""
    submission_id: int = db.execute(submissions.insert().returning(submissions.c.id), _row(work)).scalar_one()
    return submission_id


def take_download(db: sa.Connection, handed_in: Sequence[Work]) -> list[Submission]:
    """Stores what is new, and returns the submission for each. Give all of a student's attempts at once.

    They replace what earlier downloads held for the same student and exercise.
    """
    theirs = _OUTLINES.add_columns(submissions.c.replaced).where(
        submissions.c.student_id.in_({work.student_id for work in handed_in}), submissions.c.fingerprint.is_not(None)
    )
    before = db.execute(theirs).all()
    same_file = {
        (old.student_id, old.fingerprint.split()[0]): old for old in sorted(before, key=lambda old: -old.replaced)
    }
    rows = [_downloaded(work, same_file) for work in handed_in]
    wanted = {(row["student_id"], row["fingerprint"]): row for row in rows}
    answered = {(work.student_id, work.exercise) for work in handed_in}
    flipped = [
        old.id
        for old in before
        if (old.student_id, old.exercise) in answered and old.replaced == ((old.student_id, old.fingerprint) in wanted)
    ]
    if flipped:
        db.execute(submissions.update().where(submissions.c.id.in_(flipped)).values(replaced=~submissions.c.replaced))
    known = {(old.student_id, old.fingerprint) for old in before}
    if new := [row for identity, row in wanted.items() if identity not in known]:
        db.execute(submissions.insert(), new)
    stored = {(row.student_id, row.fingerprint): Submission(*row[:-1]) for row in db.execute(theirs)}
    return [stored[row["student_id"], row["fingerprint"]] for row in rows]


def get(db: sa.Connection, submission_id: int) -> Submission | None:
    return next(iter(by_id(db, [submission_id])), None)


def of_students(db: sa.Connection, student_ids: Sequence[int], replaced_too: bool = False) -> list[Submission]:
    """Oldest first, and by default without those that a later download replaced."""
    rows = db.execute(_THEIRS if replaced_too else _THEIRS_STANDING, {"ids": [*student_ids]})
    return list(map(Submission._make, rows.all()))


def by_id(db: sa.Connection, submission_ids: Sequence[int]) -> list[Submission]:
    return list(map(Submission._make, db.execute(_BY_ID, {"ids": [*submission_ids]}).all()))


def has_source(db: sa.Connection, student_id: int, exercise: str) -> bool:
    """Whether any attempt that stands could be read."""
    theirs = [each.id for each in of_students(db, [student_id]) if each.exercise == exercise]
    return any(isinstance(answer_of(db, each), Source) for each in theirs)


def pending(db: sa.Connection) -> list[Submission]:
    """The submissions that were never graded, or that the grader failed on."""
    waiting = sa.or_(results.c.id.is_(None), results.c.status == "grader-fault")
    return [Submission(*row) for row in db.execute(_STANDING.where(waiting, ~submissions.c.written))]


def count(db: sa.Connection) -> tuple[int, int]:
    """The number of current attempts, and how many of them were never graded."""
    query = sa.select(sa.func.count(), sa.func.count(submissions.c.result_id)).where(
        ~submissions.c.replaced, ~submissions.c.written, _IN_FIGURES
    )
    standing, graded = db.execute(query).one()
    return standing, standing - graded


def owners(db: sa.Connection, submission_ids: Sequence[int]) -> set[int]:
    return set(db.scalars(_OWNERS, {"ids": [*submission_ids]}))


def count_by_key(db: sa.Connection) -> list[tuple[str, int, str, int]]:
    """Each exercise, variant and key's digest, with the number of standing attempts that have a score by that key."""
    key = (submissions.c.exercise, submissions.c.variant, results.c.key_digest)
    query = _STANDING.with_only_columns(*key, sa.func.count()).where(results.c.score.is_not(None), _IN_FIGURES)
    rows = db.execute(query.order_by(None).group_by(*key))
    return [(exercise, variant, digest, count) for exercise, variant, digest, count in rows]


def exercises_answered(db: sa.Connection) -> set[str]:
    return set(db.scalars(sa.select(submissions.c.exercise).where(_IN_FIGURES).distinct()))


def students_answering(db: sa.Connection, exercise: str) -> set[int]:
    return set(db.scalars(sa.select(submissions.c.student_id).where(submissions.c.exercise == exercise).distinct()))


def answer_of(db: sa.Connection, submission_id: int) -> Source | Unreadable:
    return answers_of(db, [submission_id])[submission_id]


def answers_of(db: sa.Connection, submission_ids: Sequence[int]) -> dict[int, Source | Unreadable]:
    rows = db.execute(_ANSWERS, {"ids": [*submission_ids]})
    stored = ((each, msgspec.json.decode(body, type=_Stored)) for each, body in rows)
    return {each: answer for each, either in stored if (answer := either.source or either.unreadable)}


def _row(work: Work) -> dict[str, Any]:
    stored = _Stored(work.answer) if isinstance(work.answer, Source) else _Stored(unreadable=work.answer)
    return work._asdict() | {"answer": msgspec.json.encode(stored), "stored_at": now(), "replaced": False}


def _downloaded(work: Work, same_file: dict[tuple[int, str], sa.Row[Any]]) -> dict[str, Any]:
    """The row for a downloaded file. One seen before keeps its result, and its time unless this download has one."""
    row = _row(work)
    content = hashlib.sha256(work.exercise.encode() + row["answer"]).hexdigest()[:32]
    old = same_file.get((work.student_id, content))
    time = work.submitted_at or (old and old.submitted_at)
    fingerprint = f"{content} {time and time.timestamp()} {work.marked_late}"
    return row | {"submitted_at": time, "fingerprint": fingerprint, "result_id": old and old.result_id}
