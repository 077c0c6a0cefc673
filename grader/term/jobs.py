"""Grades many stored answers: keeps the workers busy, and saves their results as they finish."""

import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from itertools import islice
from queue import Empty, SimpleQueue
from typing import TypeVar

from grader.gradebook.results import Graded
from grader.model.key import Key
from grader.model.source import Answer
from grader.workers.pool import Executor

T = TypeVar("T")

Job = tuple[int, Key, Answer]  # a submission's id, and what to grade
Progress = Callable[[str, int, int], None]  # a stage's name, how much is done, and of how much

IN_HAND = 32  # jobs for each worker
SAVE_EVERY = 0.5  # seconds


def silent(stage: str, done: int, total: int) -> None:
    """Shows no progress."""


def grade_and_save(
    pool: Executor, jobs: Iterable[Job], save: Callable[[list[tuple[int, Graded]]], None], locate: bool = True
) -> Iterator[int]:
    """Yields each submission's id when its result is safe. Those that finish together share a commit."""
    finished: SimpleQueue[Future[Graded]] = SimpleQueue()
    running: dict[Future[Graded], int] = {}
    unsaved: list[tuple[int, Graded]] = []
    waiting, saved_at = iter(jobs), time.monotonic()
    while True:
        for submission_id, key, answer in islice(waiting, IN_HAND * pool.size - len(running)):
            running[future := pool.grade(key, answer, locate)] = submission_id
            future.add_done_callback(finished.put)
        if not running:
            return
        try:
            future = finished.get(timeout=SAVE_EVERY)
            unsaved.append((running.pop(future), future.result()))
        except Empty:
            pass
        if unsaved and (not running or time.monotonic() > saved_at + SAVE_EVERY):
            save(unsaved)
            yield from (submission_id for submission_id, _ in unsaved)
            unsaved, saved_at = [], time.monotonic()


def chunks(items: Iterable[T], size: int) -> Iterator[list[T]]:
    rest = iter(items)
    while chunk := list(islice(rest, size)):
        yield chunk
