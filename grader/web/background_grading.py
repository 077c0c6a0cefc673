"""Grades what is stored. The gradebook is the queue: a submission is pending until its one result is saved.

The mark is always saved first. The faulty line takes far longer to find, so it is sought when a worker is idle.
"""

import contextlib
import logging
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from dataclasses import dataclass
from functools import partial
from itertools import filterfalse
from typing import Any, TypeVar

from grader.gradebook import submissions
from grader.gradebook.results import Graded
from grader.gradebook.submissions import Submission
from grader.model.key import Key
from grader.model.source import Answer
from grader.term import Term
from grader.workers.fair_queue import FairQueue, Priority
from grader.workers.pool import Executor

SWEEP_EVERY = 20.0  # seconds between looks for work that is still pending
MAX_FAULTS = 3  # on one submission, which then waits for a restart or a regrade
MAX_WAITERS = 12  # requests that may wait for a result at once
MAX_WAIT = 1.5  # seconds
ASKS_A_SECOND = 40  # for results, by the whole class: more would take the cores from grading

T = TypeVar("T")
log = logging.getLogger(__name__)


def has_faulty_line(graded: Graded) -> bool:
    """Whether the answer failed in a way for which a faulty line can be searched."""
    return graded.report.status in ("failed", "error")


class BackgroundGrader:
    def __init__(self, term: Term, pool: Executor):
        self._term, self._book, self._pool = term, term.book, pool
        self._queue = FairQueue(pool.size)
        self._in_hand: dict[int, Future[None]] = {}
        self._searches: dict[int, Future[None]] = {}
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
                future.add_done_callback(partial(self._release, self._in_hand, submission.id))
                future.add_done_callback(self._log_failure)

    def wait_briefly(self, submission_id: int) -> None:
        self.wait_for(self._in_hand.get(submission_id))

    def wait_for(self, job: Future[Any] | None) -> None:
        """Waits briefly for a job, unless many requests are waiting already: the server needs threads for new work."""
        if job and self._waiters.acquire(blocking=False):
            with contextlib.suppress(TimeoutError, CancelledError):
                job.exception(MAX_WAIT)
            self._waiters.release()

    def is_locating(self, submission_id: int) -> bool:
        """Whether a saved result may yet gain its faulty line."""
        with self._lock:
            return submission_id in self._in_hand or submission_id in self._searches

    def prompt_search(self, submission_id: int) -> Future[None] | None:
        """The job that will find this submission's faulty line, if the site has nothing else to do."""
        with self._lock:
            job = self._in_hand.get(submission_id) or self._searches.get(submission_id)
            is_alone = self._searches.keys() <= {submission_id}
        return job if job and is_alone and self._queue.is_calm() else None

    def pause(self) -> float:
        """Seconds for which someone without a result should wait before asking again."""
        return min(10.0, max(0.25, len(self._in_hand) / ASKS_A_SECOND))

    def prepare_keys(self) -> None:
        """Builds the keys in the background, so that the first student need not wait. Variants' are built on demand."""
        for exercise in filterfalse(self._term.course.pool, self._term.course.ids):
            self._queue.submit("keys", partial(self._term.key, exercise)).add_done_callback(self._log_failure)

    def lane(self, name: str) -> Executor:
        """An executor for a staff job such as a regrade, which gets the same share of the queue as one student."""
        return _Lane(name, self._queue, self._pool)

    def when_free(self, student_id: int, job: Callable[[Executor], None], priority: Priority) -> Future[None]:
        """Queues a job for a student at this priority. Below URGENT, it gives way to work being handed in."""
        future = self._queue.submit(student_id, partial(job, self._pool), priority)
        future.add_done_callback(self._log_failure)
        return future

    def close(self) -> None:
        """Stops grading. Unfinished work stays pending until the next start."""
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
        graded = self._pool.grade(self._term.key(submission.exercise, submission.variant), answer, False).result()
        if self._stopped.is_set():
            return
        self._term.save([(submission_id, graded)])
        if has_faulty_line(graded):
            with self._lock:
                search = self.when_free(submission.student_id, partial(self._locate, submission), Priority.IDLE)
                self._searches[submission_id] = search
                search.add_done_callback(partial(self._release, self._searches, submission_id))
        if graded.report.status == "grader-fault":
            self._faults[submission_id] += 1
            log.error("The grader failed on submission %d: %s", submission_id, graded.report.findings[0].error)

    def _locate(self, submission: Submission, pool: Executor) -> None:
        with self._book.reading() as db:
            answer = submissions.answer_of(db, submission.id)
        graded = pool.grade(self._term.key(submission.exercise, submission.variant), answer).result()
        self._term.explain(submission.id, graded)

    def _release(self, jobs: dict[int, Future[None]], submission_id: int, _: Future[None]) -> None:
        with self._lock:
            del jobs[submission_id]

    def _log_failure(self, future: Future[Any]) -> None:
        if not self._stopped.is_set() and not future.cancelled() and (error := future.exception()):
            log.error("A job failed. Ungraded work will be tried again: %s", error)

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
        """Does nothing: BackgroundGrader closes the pool."""
