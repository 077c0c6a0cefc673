"""Sends the LMS each score that differs from the last one that it took."""

import logging
import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from pylti1p3.grade import Grade

from grader.gradebook.tables import now
from grader.lti import courses, deliveries
from grader.lti.deliveries import Delivery
from grader.lti.ledger import GradeCell, Ledger
from grader.lti.scores import Score
from grader.lti.tool import Tool
from grader.lti.transport import CallFailed
from grader.term import Term

INTERVAL = 1.0  # seconds between looks for changes
SWEEP = 300  # seconds between looks at everyone, since a release date passes with no change to tell of it

log = logging.getLogger(__name__)


class Sender:
    """Sends scores as they change. A new sender checks every student, so a restart loses nothing."""

    def __init__(self, tool: Tool):
        self._tool = tool
        self._change, self._swept = 0, -math.inf
        self._phase: dict[str, set[int]] = {}
        self._waiting: dict[int, datetime] = {}  # by student, when a score of theirs is next to be sent
        self.stopping = threading.Event()

    def send_due(self) -> None:
        changed, latest = self._tool.term.changed_since(self._change)
        wanted = {*changed, *(each for each, moment in self._waiting.items() if moment <= now())}
        phase = self._tool.term.exams.phase()
        is_sweep = time.monotonic() - self._swept > SWEEP or phase != self._phase
        if (wanted or is_sweep) and (ledger := Ledger(self._tool)).columns:
            looked_at = None if is_sweep else wanted
            owed = [each for each in ledger.entries(looked_at) if each.send_at]
            owed.sort(key=lambda each: each.last.failures if each.last else 0)  # so that one bad score blocks no other
            for entry in owed:
                if self.stopping.is_set():
                    return
                if entry.cell and entry.send_at and entry.send_at <= now() and not _paused_until(ledger, entry.cell):
                    self._send(ledger, entry.student.id, entry.cell)
            self._plan(ledger, wanted, {each.student.id for each in owed})
        elif wanted:
            self._waiting.clear()
        self._change, self._swept = latest, time.monotonic() if is_sweep else self._swept
        self._phase = phase

    def _plan(self, ledger: Ledger, looked_at: set[int], owed: set[int]) -> None:
        for each in looked_at | owed:
            self._waiting.pop(each, None)
        for entry in ledger.entries(owed):
            if entry.cell and (moment := entry.send_at):
                moment = max(moment, _paused_until(ledger, entry.cell) or moment)
                self._waiting[entry.student.id] = min(moment, self._waiting.get(entry.student.id, moment))

    def _send(self, ledger: Ledger, student_id: int, cell: GradeCell) -> None:
        book, client = self._tool.book, self._tool.client(cell.platform)
        with book.writing() as db:  # no mark moves meanwhile, so a later stamp is never on an older score
            entry = next((each for each in ledger.entries([student_id]) if each.cell == cell), None)
            if not (
                entry and entry.send_at and isinstance(entry.due, Score) and courses.has_column(db, cell.column.id)
            ):
                return
            sent = deliveries.begin(db, cell.column.id, cell.subject, entry.due, entry.last)
        try:
            client.give_score(cell.column.url, _message(cell, entry.due, sent))
        except CallFailed as error:
            with book.writing() as db:
                deliveries.failed(db, cell.platform.id, sent, error)
                ledger.pauses = deliveries.all_pauses(db)
        else:
            with book.writing() as db:
                deliveries.arrived(db, cell.platform.id, sent, entry.due)


@contextmanager
def in_background(term: Term) -> Iterator[None]:
    """Runs a sender in a thread. A call still in progress at the end is abandoned, and repeated at the next start."""
    sender = Sender(Tool(term))

    def run() -> None:
        rest = 0.0
        while not sender.stopping.wait(rest):
            try:
                sender.send_due()
                rest = INTERVAL
            except Exception:
                log.exception("Scores could not be sent to the LMS. They will be tried again.")
                rest = 10 * INTERVAL

    (thread := threading.Thread(target=run, name="lti", daemon=True)).start()
    try:
        yield
    finally:
        sender.stopping.set()
        thread.join(1)


def hurry(term: Term, again: bool = False) -> None:
    """Has the sender try everything now. With `again`, even the scores that have arrived."""
    with term.changing([each.id for each in term.roster.everyone()]) as db:
        deliveries.hurry(db, again)


def _paused_until(ledger: Ledger, cell: GradeCell) -> datetime | None:
    pause = ledger.pauses.get(cell.platform.id)
    return pause.retry_at if pause and pause.retry_at > now() else None


def _message(cell: GradeCell, score: Score, sent: Delivery) -> Grade:
    grade = Grade().set_user_id(cell.subject).set_timestamp(_text(sent.stamp))
    if score.points is None:
        grade.set_activity_progress("Initialized").set_grading_progress("NotReady")
    else:
        grade.set_activity_progress("Completed").set_grading_progress("FullyGraded")
        grade.set_score_given(score.points).set_score_maximum(score.maximum)
    if score.submitted_at:
        grade.set_submitted_at(_text(min(score.submitted_at, now())))  # Canvas refuses one in the future
    if cell.course.product == "canvas":  # or an override would count there as a new attempt, and a late one
        is_new = score.submitted_at not in (None, sent.submitted_at)
        grade.set_extra_claims({"https://canvas.instructure.com/lti/submission": {"new_submission": is_new}})
    return grade


def _text(moment: datetime) -> str:
    """A timestamp with milliseconds, which the library would drop."""
    return moment.isoformat(timespec="milliseconds")
