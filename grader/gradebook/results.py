"""Each result, with the key that judged it. A regrade adds results, and the old ones stay."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
import sqlalchemy as sa

from grader.gradebook.tables import IDS, keys, now, results, submissions
from grader.model.errors import UserError
from grader.model.key import Key
from grader.model.report import ExerciseReport
from grader.model.stored_key import decode_key

DAMAGED = "damaged"  # a flag

_HOW_TO_FIX = "Staff can make it again with `grader gradebook regrade --force --apply`."

_IDENTITY = (results.c.submission_id, results.c.key_digest, results.c.sandbox)
_OF_SUBMISSIONS = (
    sa.select(results.c.id, results.c.status, results.c.round, *_IDENTITY)
    .where(results.c.submission_id.in_(IDS))
    .order_by(results.c.round)
)
_BY_ID = sa.select(results).where(results.c.id.in_(IDS))


class Graded(NamedTuple):
    key_digest: str
    sandbox: str
    report: ExerciseReport


def store_key(db: sa.Connection, key: Key) -> None:
    """Stores a key, or replaces a damaged copy. Call it before saving the first result that the key judged."""
    stored = db.scalar(sa.select(keys.c.body).where(keys.c.digest == key.digest))
    if stored is None:
        db.execute(keys.insert(), {"digest": key.digest, "body": _packed(key)})
    elif _unpacked(stored) is None:
        db.execute(keys.update().where(keys.c.digest == key.digest), {"body": _packed(key)})


def load_key(db: sa.Connection, digest: str) -> Key:
    if (body := _unpacked(db.execute(sa.select(keys.c.body).where(keys.c.digest == digest)).scalar_one())) is None:
        raise UserError(f"A key in the gradebook is damaged. No mark is lost. {_HOW_TO_FIX}")
    return decode_key(body)


def save(db: sa.Connection, finished: Sequence[tuple[int, Graded]], counts: bool = True, again: bool = False) -> None:
    """Stores results by submission id, and makes them count if `counts`.

    A second result from the same key and sandbox is dropped, unless the first was a grader fault or `again` is set.
    """
    rows = {
        (submission_id, digest, sandbox): {
            "submission_id": submission_id,
            "key_digest": digest,
            "sandbox": sandbox,
            "status": report.status,
            "score": report.score,
            "flags": " ".join(report.flags),
            "graded_at": now(),
            "report": _packed(report),
        }
        for submission_id, (digest, sandbox, report) in reversed(finished)
    }
    theirs = {"ids": [*{submission_id for submission_id, _, _ in rows}]}
    earlier = {tuple(row[3:]): row for row in db.execute(_OF_SUBMISSIONS, theirs)}
    new = []
    for each, row in reversed(rows.items()):
        if (last := earlier.get(each)) and last.status == "grader-fault":
            db.execute(results.update().where(results.c.id == last.id), row)
        elif again or not last:
            new.append(row | {"round": last.round + 1 if last else 0})
    if new:
        db.execute(results.insert(), new)
    if counts:
        adopt(db, {row.submission_id: row.id for row in db.execute(_OF_SUBMISSIONS, theirs) if tuple(row[3:]) in rows})


def explain(db: sa.Connection, submission_id: int, graded: Graded) -> None:
    """Replaces a saved result's feedback with a fuller one. Does nothing if the new report has a different score."""
    same: dict[str, object] = {
        "submission_id": submission_id,
        "key_digest": graded.key_digest,
        "sandbox": graded.sandbox,
    }
    same |= {"status": graded.report.status, "score": graded.report.score}
    change = results.update().where(*(results.c[name] == value for name, value in same.items()))
    db.execute(change, {"report": _packed(graded.report)})


def adopt(db: sa.Connection, result_ids: dict[int, int]) -> None:
    """Makes these results, by submission id, the ones that count."""
    if result_ids:
        change = submissions.update().where(submissions.c.id == sa.bindparam("submission"))
        db.execute(change, [{"submission": each, "result_id": result} for each, result in result_ids.items()])


def load(db: sa.Connection, result_ids: Sequence[int]) -> dict[int, Graded]:
    rows = db.execute(_BY_ID, {"ids": [*result_ids]}).all()
    return {row.id: Graded(row.key_digest, row.sandbox, _report(db, row)) for row in rows}


def _report(db: sa.Connection, row: sa.Row[Any]) -> ExerciseReport:
    """The stored report or, if it is damaged, a stand-in with the score, which is stored separately."""
    if (body := _unpacked(row.report)) is not None:
        return msgspec.json.decode(body, type=ExerciseReport)
    exercise, flags = load_key(db, row.key_digest).exercise, (*row.flags.split(), DAMAGED)
    notes = (f"The stored feedback on this answer is damaged. Its mark stands. {_HOW_TO_FIX}",)
    return ExerciseReport(
        exercise.id, exercise.title, row.status, row.score, exercise.max_score, notes=notes, flags=flags
    )


def judged_by(db: sa.Connection, digests: Sequence[str]) -> dict[int, tuple[int, str, float]]:
    """By submission, the id, status and score of its result from one of these keys, whether it counts or not."""
    query = sa.select(results.c.submission_id, results.c.id, results.c.status, results.c.score)
    sound = query.where(results.c.key_digest.in_(digests), results.c.status != "grader-fault").order_by(results.c.id)
    return {row.submission_id: (row.id, row.status, row.score) for row in db.execute(sound)}


def _packed(value: Key | ExerciseReport) -> bytes:
    return zlib.compress(msgspec.json.encode(value), 1)


def _unpacked(packed: bytes) -> bytes | None:
    """None if it is damaged, which zlib's checksum shows."""
    try:
        return zlib.decompress(packed)
    except (zlib.error, TypeError):
        return None
