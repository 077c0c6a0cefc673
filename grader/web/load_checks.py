"""Tells a student in an exam whether their attempt loads. No case is run, so it reveals nothing about the mark."""

import threading
from concurrent.futures import Future
from typing import NamedTuple

from grader.gradebook.submissions import Submission
from grader.model.source import Source, Unreadable
from grader.running import Ran
from grader.term import Term
from grader.web.background_grading import BackgroundGrader
from grader.workers.fair_queue import Priority
from grader.workers.pool import Executor
from grader.workers.worker import load_in_sandbox


class Loading(NamedTuple):
    job: Future[None]
    outcome: list[Ran]  # empty until it is known


class Loadings:
    """The outcomes, kept in memory. After a restart or a grader fault, an attempt is loaded again when next viewed."""

    def __init__(self, term: Term, background: BackgroundGrader):
        self._term, self._background = term, background
        self._kept: dict[int, Loading] = {}
        self._lock = threading.Lock()

    def begin(self, submission: Submission, source: Source) -> Loading:
        exercise = self._term.course.recipe(submission.exercise, submission.variant).exercise
        outcome: list[Ran] = []

        def load(pool: Executor) -> None:
            outcome.append(pool.call(load_in_sandbox, exercise, source).result())

        with self._lock:
            kept = self._kept.get(submission.id)
            if not kept or (kept.job.done() and not kept.outcome):
                job = self._background.when_free(submission.student_id, load, Priority.URGENT)
                kept = self._kept[submission.id] = Loading(job, outcome)
            return kept

    def of(self, submission: Submission, answer: Source | Unreadable, wait: bool) -> Ran | None:
        """None while it is not known."""
        if isinstance(answer, Unreadable):
            return Ran("", answer.reason)
        job, outcome = self.begin(submission, answer)
        if wait:
            self._background.wait_for(job)
        return outcome[0] if outcome else None
