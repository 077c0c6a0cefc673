"""Workers that stay alive and take jobs one at a time, from any thread, in the order given."""

import os
import queue
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Protocol, TypeVar

from grader.gradebook.results import Graded
from grader.grading import grader_fault
from grader.model.errors import GraderFault, UserError
from grader.model.key import Key
from grader.model.source import Answer
from grader.workers.worker import Worker, WorkerLost

ATTEMPTS = 3

T = TypeVar("T")


class Executor(Protocol):
    size: int

    def sandbox(self) -> str:
        """The tier's name, once it has passed its self-test. Raises UserError if none does."""

    def grade(self, key: Key, answer: Answer, locate: bool = True) -> Future[Graded]:
        """A fault of ours comes back as a report, not as an exception."""

    def call(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        """Runs one of our own module-level functions."""

    def close(self) -> None: ...


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool:
    """Starts without waiting. A worker that dies is replaced, and its job is tried again."""

    def __init__(
        self,
        tier: str,
        imports: Sequence[str],
        size: int | None = None,
        own_code: bool = False,
        gives_way: bool = False,
    ):
        """With `gives_way`, a job that runs for long gets a low priority: see sandbox.job.GivingWay."""
        self.size = size or cores()
        self.workers: set[Worker] = set()
        self._tier, self._imports, self._own_code, self._gives_way = tier, imports, own_code, gives_way
        self._idle: queue.LifoQueue[Worker] = queue.LifoQueue()
        self._lock, self._closed = threading.Lock(), False
        self._threads = ThreadPoolExecutor(self.size, "pool")
        self._idle.put(self._new_worker())
        self._started = self._threads.submit(self._start)

    def sandbox(self) -> str:
        return self._started.result()

    def grade(self, key: Key, answer: Answer, locate: bool = True) -> Future[Graded]:
        self.sandbox()
        return self._threads.submit(self._grade, key, answer, locate)

    def call(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        self.sandbox()
        return self._threads.submit(self._on_a_worker, lambda worker: worker.call(function, *arguments))

    def close(self) -> None:
        """Jobs that have not finished are cancelled, or end as faults."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._closed = True
            for worker in self.workers:
                worker.kill()
        self._threads.shutdown()
        for worker in self.workers:
            worker.close()

    def _start(self) -> str:
        """The first worker chooses the tier, and builds its image if it needs one, for all."""
        self._tier = self._on_a_worker(Worker.sandbox)
        for _ in range(self.size - 1):
            self._idle.put(self._new_worker())
        return self._tier

    def _grade(self, key: Key, answer: Answer, locate: bool) -> Graded:
        try:
            report = self._on_a_worker(lambda worker: worker.grade(key, answer, locate))
        except (GraderFault, UserError, OSError) as error:
            report = grader_fault(key.exercise, str(error))
        return Graded(key.digest, self._tier, report)

    def _on_a_worker(self, job: Callable[[Worker], T]) -> T:
        for _ in range(ATTEMPTS):
            try:
                worker = self._idle.get_nowait()
            except queue.Empty:
                worker = self._new_worker()
            try:
                worker.sandbox()
                result = job(worker)
            except Exception as error:
                with self._lock:
                    self.workers.remove(worker)
                worker.close()
                if not isinstance(error, WorkerLost):
                    raise
            else:
                self._idle.put(worker)
                return result
        raise WorkerLost(f"a worker process died {ATTEMPTS} times")

    def _new_worker(self) -> Worker:
        with self._lock:
            if self._closed:
                raise GraderFault("the grader was stopped")
            self.workers.add(worker := Worker(self._tier, self._imports, self._own_code, self._gives_way))
            return worker
