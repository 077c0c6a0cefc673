"""Each result, with the key that judged it. A regrade adds results, and the old ones stay."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
import sqlalchemy as sa

from grader.gradebook.tables import keys, now, results, submissions
from grader.model.key import Key
from grader.model.report import ExerciseReport
from grader.model.stored_key import decode_key


class Graded(NamedTuple):
    key_digest: str
    sandbox: str
    report: ExerciseReport


def store_key(db: sa.Connection, key: Key) -> None:
    """Needed once, before the first result that the key judged is saved."""
    if not db.scalar(sa.select(keys.c.digest).where(keys.c.digest == key.digest)):
        db.execute(keys.insert(), {"digest": key.digest, "body": _packed(key)})


def load_key(db: sa.Connection, digest: str) -> Key:
    body = db.execute(sa.select(keys.c.body).where(keys.c.digest == digest)).scalar_one()
    return decode_key(zlib.decompress(body))


def save(db: sa.Connection, finished: Sequence[tuple[int, Graded]], counts: bool = True) -> None:
    """Results by submission id. Of two by the same key and sandbox the first stands, unless it was our fault."""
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
    identity = (results.c.submission_id, results.c.key_digest, results.c.sandbox)
    theirs = sa.select(results.c.id, results.c.status, *identity).where(identity[0].in_({each[0] for each in rows}))
    earlier = {tuple(row[2:]): row for row in db.execute(theirs)}
    if new := [row for each, row in reversed(rows.items()) if each not in earlier]:
        db.execute(results.insert(), new)
    for each, row in rows.items():
        if each in earlier and earlier[each].status == "grader-fault":
            db.execute(results.update().where(results.c.id == earlier[each].id), row)
    if counts:
        adopt(db, {row.submission_id: row.id for row in db.execute(theirs) if tuple(row[2:]) in rows})


def explain(db: sa.Connection, submission_id: int, graded: Graded) -> None:
    """Puts fuller feedback in a saved result. Its mark stands: a report with another is dropped."""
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
    columns = (results.c.id, results.c.key_digest, results.c.sandbox, results.c.report)
    return {
        result_id: Graded(digest, sandbox, msgspec.json.decode(zlib.decompress(report), type=ExerciseReport))
        for result_id, digest, sandbox, report in db.execute(sa.select(*columns).where(results.c.id.in_(result_ids)))
    }


def judged_by(db: sa.Connection, digests: Sequence[str]) -> dict[int, tuple[int, str, float]]:
    """The id, status and score of what these keys made of each submission, whether it counts or not."""
    query = sa.select(results.c.submission_id, results.c.id, results.c.status, results.c.score)
    sound = query.where(results.c.key_digest.in_(digests), results.c.status != "grader-fault").order_by(results.c.id)
    return {row.submission_id: (row.id, row.status, row.score) for row in db.execute(sound)}


def _packed(value: Key | ExerciseReport) -> bytes:
    return zlib.compress(msgspec.json.encode(value), 1)
