"""Proving many exercises, side by side."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from grader.authoring.proof import Proof, prove
from grader.course.course import Course
from grader.workers.pool import Pool
from grader.workers.worker import WorkerLost, own_sandbox


def verify(course: Course, ids: Sequence[str], tier: str, seeds: int, mutate: bool, jobs: int) -> Iterator[Proof]:
    """A proof for each exercise, in order."""
    with closing(Pool(tier, course.imports, min(jobs, len(ids)), own_code=True)) as pool:
        for each, proof in [(each, pool.call(_prove, course.folder, each, seeds, mutate)) for each in ids]:
            try:
                yield proof.result()
            except WorkerLost:
                yield Proof(each, [f"{each}: its code ended the process"], broken=True)


def _prove(folder: Path, exercise_id: str, seeds: int, mutate: bool) -> Proof:
    return prove(Course(folder), exercise_id, own_sandbox(), seeds, mutate)
