"""Proving many exercises, side by side."""

import multiprocessing
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from pathlib import Path

from grader.authoring.proof import Proof, prove
from grader.course.course import Course
from grader.sandbox.tiers import open_sandbox


def verify(course: Course, ids: Sequence[str], tier: str, seeds: int, mutate: bool, jobs: int) -> Iterator[Proof]:
    """A proof for each exercise, in order."""
    waiting = list(ids)
    while waiting:
        with ProcessPoolExecutor(min(jobs, len(waiting)), multiprocessing.get_context("spawn")) as pool:
            futures = [pool.submit(_prove, course.folder, each, tier, seeds, mutate) for each in waiting]
            try:
                for future in futures:
                    yield future.result()
                    waiting.pop(0)
            except BrokenProcessPool:
                if jobs == 1:  # only then is it known whose code it was
                    yield Proof(waiting[0], [f"{waiting.pop(0)}: its code ended the process"], broken=True)
                jobs = 1
            finally:
                pool.shutdown(cancel_futures=True)


def _prove(folder: Path, exercise_id: str, tier: str, seeds: int, mutate: bool) -> Proof:
    course = Course(folder)
    with closing(open_sandbox(tier, course.imports, own_code=True)) as sandbox:
        return prove(course, exercise_id, sandbox, seeds, mutate)
