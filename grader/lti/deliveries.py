"""The record of what was sent to each cell of an LMS's grades, and of when to try again."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

import sqlalchemy as sa

from grader.gradebook.lti_tables import deliveries, pauses
from grader.gradebook.tables import now
from grader.lti.scores import Score
from grader.lti.transport import CallFailed

FIRST_WAIT = timedelta(seconds=2)  # doubled after each failure
LONGEST_WAIT = timedelta(hours=1)  # for one score
LONGEST_PAUSE = timedelta(minutes=5)  # for a platform that is failing
SETTLING = timedelta(minutes=5)  # after which a call that seemed to fail can no longer take effect


class Delivery(NamedTuple):
    """The last score that was sent. It is stored before the call, which may take effect and never be answered."""

    column_id: int
    subject: str
    points: float | None
    maximum: float
    stamp: datetime  # an LMS keeps the score that has the latest stamp
    has_arrived: bool = False
    submitted_at: datetime | None = None  # of the last score that arrived
    failures: int = 0
    problem: str = ""
    retry_at: datetime | None = None
    repeat_at: datetime | None = None  # to send it once more, in case an earlier call took effect after it

    def holds(self, score: Score) -> bool:
        return (self.points, self.maximum) == (score.points, score.maximum)


class Pause(NamedTuple):
    platform_id: int
    failures: int
    retry_at: datetime
    problem: str


def of_subjects(db: sa.Connection, subjects: Collection[str]) -> dict[tuple[int, str], Delivery]:
    rows = db.execute(deliveries.select().where(deliveries.c.subject.in_(subjects)))
    return {(row.column_id, row.subject): Delivery(*row) for row in rows}


def all_pauses(db: sa.Connection) -> dict[int, Pause]:
    return {row.platform_id: Pause(*row) for row in db.execute(pauses.select())}


def begin(db: sa.Connection, column_id: int, subject: str, score: Score, last: Delivery | None) -> Delivery:
    new = Delivery(column_id, subject, score.points, score.maximum, now())
    if last:
        repeat_at = last.repeat_at if last.has_arrived else now() + SETTLING
        new = new._replace(
            stamp=max(new.stamp, last.stamp + timedelta(seconds=1)),  # Moodle compares whole seconds
            submitted_at=last.submitted_at,
            failures=last.failures if last.holds(score) else 0,
            repeat_at=repeat_at if repeat_at and repeat_at > now() else None,
        )
        db.execute(deliveries.delete().filter_by(column_id=column_id, subject=subject))
    db.execute(deliveries.insert().values(new._asdict()))
    return new


def arrived(db: sa.Connection, platform_id: int, sent: Delivery, score: Score) -> None:
    db.execute(_update(sent).values(has_arrived=True, failures=0, submitted_at=score.submitted_at))
    db.execute(pauses.delete().filter_by(platform_id=platform_id))


def failed(db: sa.Connection, platform_id: int, sent: Delivery, error: CallFailed) -> None:
    retry_at = _after(sent.failures, LONGEST_PAUSE if error.is_outage else LONGEST_WAIT, error)
    db.execute(_update(sent).values(failures=sent.failures + 1, problem=str(error), retry_at=retry_at))
    earlier = db.scalar(pauses.delete().filter_by(platform_id=platform_id).returning(pauses.c.failures)) or 0
    if error.is_outage:
        pause = Pause(platform_id, earlier + 1, _after(earlier, LONGEST_PAUSE, error), str(error))
        db.execute(pauses.insert().values(pause._asdict()))


def hurry(db: sa.Connection, again: bool) -> None:
    """Ends every wait. With `again`, scores that have arrived are sent too."""
    db.execute(pauses.delete())
    db.execute(deliveries.update().values(retry_at=None, **({"repeat_at": now()} if again else {})))


def _update(sent: Delivery) -> sa.Update:
    """An update of this delivery's row. It matches nothing if another process has since sent a later score."""
    return deliveries.update().filter_by(column_id=sent.column_id, subject=sent.subject, stamp=sent.stamp)


def _after(failures: int, longest: timedelta, error: CallFailed) -> datetime:
    return now() + max(min(FIRST_WAIT * (1 << min(failures, 20)), longest), timedelta(seconds=error.wait))
