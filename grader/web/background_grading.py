"""Grades what is stored. The gradebook is the queue: a submission is pending until its one result is saved."""

import contextlib
import logging
import threading
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from grader.gradebook import results, submissions
from grader.gradebook.results import Graded
from grader.gradebook.submissions import Submission
from grader.model.key import Key
from grader.model.source import Answer
from grader.term import Term
from grader.workers.fair_queue import FairQueue
from grader.workers.pool import Executor

SWEEP_EVERY = 20.0  # seconds between looks for work that is still pending
MAX_FAULTS = 3  # on one submission, which then waits for a restart or a regrade
MAX_WAITERS = 12  # requests that may wait for a result at once
MAX_WAIT = 1.5  # seconds
ASKS_A_SECOND = 40  # for results, by the whole class: more would take the cores from grading
MAX_UNLOCATED = 2000
LINE_LATER = "The site is busy, so your mark came first. Look again soon: the faulty line is sought when there is time."

T = TypeVar("T")
log = logging.getLogger(__name__)


class Marker:
    def __init__(self, term: Term, pool: Executor):
        self._term, self._book, self._pool = term, term.book, pool
        self._queue = FairQueue(pool.size)
        self._in_hand: dict[int, Future[None]] = {}
        self._unlocated: deque[tuple[int, Key, Answer]] = deque(maxlen=MAX_UNLOCATED)
        self._is_locating = False
        self._faults: Counter[int] = Counter()
        self._lock, self._stopped = threading.RLock(), threading.Event()
        self._waiters = threading.Semaphore(MAX_WAITERS)
        self._sweeper = threading.Thread(target=self._sweep, daemon=True)
        self._sweeper.start()

    def enqueue(self, submission: Submission) -> None:
        with self._lock:
            if submission.id not in self._in_hand and self._faults[submission.id] < MAX_FAULTS:
                future = self._queue.submit(submission.student_id, partial(self._mark, submission.id))
                self._in_hand[submission.id] = future
                future.add_done_callback(partial(self._release, submission.id))

    def wait_briefly(self, submission_id: int) -> None:
        """Returns at once when many are waiting already, so that the server keeps threads for new work."""
        if (future := self._in_hand.get(submission_id)) and self._waiters.acquire(blocking=False):
            with contextlib.suppress(TimeoutError, CancelledError):
                future.exception(MAX_WAIT)
            self._waiters.release()

    def pause(self) -> float:
        """Seconds for which someone without a result should wait before asking again."""
        return min(10.0, max(0.25, len(self._in_hand) / ASKS_A_SECOND))

    def prepare_keys(self) -> None:
        """In the background, so that the first to submit need not wait for one."""
        for exercise in self._term.course.ids:
            self._queue.submit("keys", partial(self._term.key, exercise)).add_done_callback(self._log_failure)

    def lane(self, name: str) -> Executor:
        """For a job of the staff's, which takes its turns as one student does."""
        return _Lane(name, self._queue, self._pool)

    def close(self) -> None:
        """What is unfinished stays pending for the next start."""
        self._stopped.set()
        self._queue.close()
        self._pool.close()
        self._queue.join()
        self._sweeper.join()

    def _mark(self, submission_id: int) -> None:
        with self._book.reading() as db:
            submission, answer = submissions.get(db, submission_id), submissions.answer_of(db, submission_id)
        if not submission or not submission.pending:  # a sweep read it just before its result was saved
            return
        key, is_busy = self._term.key(submission.exercise), self._is_busy()
        graded = self._pool.grade(key, answer, not is_busy).result()
        if is_later := is_busy and graded.report.status in ("failed", "error"):
            graded = graded._replace(report=replace(graded.report, notes=(*graded.report.notes, LINE_LATER)))
        if self._stopped.is_set():
            return
        self._term.save([(submission_id, graded)])
        if is_later:
            self._unlocated.append((submission_id, key, answer))
        if graded.report.status == "grader-fault":
            self._faults[submission_id] += 1
            log.error("The grader failed on submission %d: %s", submission_id, graded.report.findings[0].error)

    def _release(self, submission_id: int, future: Future[None]) -> None:
        with self._lock:
            del self._in_hand[submission_id]
        self._log_failure(future)
        self._locate_when_free()

    def _is_busy(self) -> bool:
        return len(self._in_hand) > self._pool.size

    def _locate_when_free(self) -> None:
        """Marks come first. The faulty lines of those that were given in a hurry are sought one at a time."""
        with self._lock:
            if self._unlocated and not self._is_locating and len(self._in_hand) < self._pool.size:
                self._is_locating = True
                job = self._queue.submit("lines", partial(self._locate, *self._unlocated.popleft()))
                job.add_done_callback(self._located)

    def _locate(self, submission_id: int, key: Key, answer: Answer) -> None:
        graded = self._pool.grade(key, answer).result()
        with self._book.writing() as db:
            results.explain(db, submission_id, graded)

    def _located(self, future: Future[None]) -> None:
        self._is_locating = False
        self._log_failure(future)
        if not self._stopped.is_set():
            self._locate_when_free()

    def _log_failure(self, future: Future[Any]) -> None:
        if not self._stopped.is_set() and (error := future.exception()):
            log.error("Grading is held up, and will be tried again: %s", error)

    def _sweep(self) -> None:
        while not self._stopped.is_set():
            try:
                with self._book.reading() as db:
                    pending = submissions.pending(db)
                for each in pending:
                    if each.exercise in self._term.course.ids:
                        self.enqueue(each)
            except Exception as error:  # the database may be back by the next sweep
                log.error("Cannot look for ungraded work: %s", error)
            self._stopped.wait(SWEEP_EVERY)


@dataclass
class _Lane:
    name: str
    queue: FairQueue
    pool: Executor
    size: int = 1

    def sandbox(self) -> str:
        return self.pool.sandbox()

    def grade(self, key: Key, answer: Answer, locate: bool = True) -> Future[Graded]:
        return self.queue.submit(self.name, lambda: self.pool.grade(key, answer, locate).result())

    def call(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        return self.queue.submit(self.name, lambda: self.pool.call(function, *arguments).result())

    def close(self) -> None:
        """The pool is the marker's to close."""
