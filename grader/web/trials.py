"""Check and Run: a student tries their code without handing it in. The gradebook learns nothing of it."""

import secrets
import threading
from collections import defaultdict, deque
from concurrent.futures import Future
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Literal

from grader.gradebook.results import Graded
from grader.gradebook.tables import now
from grader.model.exercise import Exercise
from grader.model.report import Report
from grader.model.source import Source
from grader.model.variants import is_for_practice
from grader.running import Ran
from grader.term import Term
from grader.web.background_grading import BackgroundGrader, has_faulty_line
from grader.web.feedback import shown
from grader.web.limits import DAY, MINUTE, TRIALS_A_DAY, TRIALS_A_MINUTE, check_rate
from grader.workers.fair_queue import Priority
from grader.workers.pool import Executor
from grader.workers.worker import grade_without_key, load_in_sandbox, run_in_sandbox

KEPT = 4  # trials for each student

Kind = Literal["check", "run", "load"]  # the last stands in for a check while an exam holds its feedback back


@dataclass(eq=False)
class Trial:
    kind: Kind
    exercise: Exercise
    source: Source
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    jobs: list[Future[None]] = field(default_factory=list)  # the trial itself, and then the search for its faulty line
    graded: Graded | None = None
    ran: Ran | None = None

    @property
    def is_unfinished(self) -> bool:
        return not all(job.done() for job in self.jobs)

    @property
    def report(self) -> Report | None:
        is_unfinished, graded = self.is_unfinished, self.graded
        return graded and shown(graded, is_unfinished and has_faulty_line(graded))


class Trials:
    """Each student's last few, in memory. A restart forgets them."""

    def __init__(self, term: Term, background: BackgroundGrader):
        self._term, self._background = term, background
        self._kept: defaultdict[int, list[Trial]] = defaultdict(list)
        self._times: defaultdict[int, deque[datetime]] = defaultdict(lambda: deque(maxlen=TRIALS_A_DAY))
        self._lock = threading.Lock()

    def start(self, student_id: int, trial: Trial) -> None:
        """Queues a trial.

        It replaces the student's last of this kind at this exercise, cancelling it if still queued.
        """
        with self._lock:
            times, earlier = self._times[student_id], self._kept[student_id]
            check_rate(times, TRIALS_A_MINUTE, MINUTE, now(), "checks and runs a minute")
            check_rate(times, TRIALS_A_DAY, DAY, now(), "checks and runs a day")
            times.append(now())
            others = [each for each in earlier if (each.kind, each.exercise) != (trial.kind, trial.exercise)]
            self._kept[student_id] = [*others, trial][-KEPT:]
            for job in (job for each in earlier if each not in self._kept[student_id] for job in each.jobs):
                job.cancel()
            work = partial(self._check, student_id, trial) if trial.kind == "check" else partial(self._run, trial)
            trial.jobs.append(self._background.when_free(student_id, work, Priority.SOON))

    def find(self, student_id: int, exercise: Exercise, trial_id: str) -> Trial | None:
        with self._lock:
            return next((t for t in self._kept[student_id] if (t.id, t.exercise) == (trial_id, exercise)), None)

    def checked_score(self, student_id: int, exercise: Exercise, source: Source) -> float:
        """What a check of this very work gave; 0 if there was none."""
        with self._lock:
            same = [t.report for t in self._kept[student_id] if (t.exercise, t.source) == (exercise, source)]
        return next((report.score or 0.0 for report in same if report), 0.0)

    def _check(self, student_id: int, trial: Trial, pool: Executor) -> None:
        trial.graded = self._graded(trial, pool, locate=False)
        with self._lock:
            if has_faulty_line(trial.graded) and trial in self._kept[student_id]:
                trial.jobs.append(self._background.when_free(student_id, partial(self._locate, trial), Priority.IDLE))

    def _locate(self, trial: Trial, pool: Executor) -> None:
        graded = self._graded(trial, pool, locate=True)
        if has_faulty_line(graded):  # a fault of ours must not take the first feedback away
            trial.graded = graded

    def _graded(self, trial: Trial, pool: Executor, locate: bool) -> Graded:
        """Grades on the public cases. A practice problem's key is not kept, since there is no limit to their number."""
        exercise = trial.exercise
        if not is_for_practice(exercise.variant):
            return pool.grade(self._term.public_key(exercise.id, exercise.variant), trial.source, locate).result()
        recipe = self._term.course.recipe(exercise.id, exercise.variant)
        return Graded("", pool.sandbox(), pool.call(grade_without_key, recipe, trial.source, locate).result())

    def _run(self, trial: Trial, pool: Executor) -> None:
        job = load_in_sandbox if trial.kind == "load" else run_in_sandbox
        trial.ran = pool.call(job, trial.exercise, trial.source).result()
