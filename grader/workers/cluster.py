"""The same jobs on a Dask cluster, which sees the keys and must be trusted. Each of its threads owns a pool of one."""

import threading
import uuid
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Any, TypeVar

from grader.gradebook.results import Graded
from grader.grading import grader_fault
from grader.model.errors import UserError
from grader.model.key import Key
from grader.model.source import Answer
from grader.workers.pool import Pool

T = TypeVar("T")

PATIENCE = 30  # seconds to wait for the scheduler, and then for a worker


class Cluster:
    def __init__(self, address: str, tier: str, imports: Sequence[str]):
        try:
            from distributed import Client
        except ImportError as error:
            raise UserError("--scheduler needs the extra: pip install 'backprop-grader[cluster]'") from error
        try:
            self._client = Client(address, timeout=PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise UserError(f"No Dask scheduler answers at {address}: {error}") from error
        self._imports = tuple(imports)
        self._keys: dict[str, Any] = {}
        try:
            self._client.wait_for_workers(1, timeout=PATIENCE)
            self._tier: str = self._client.submit(_sandbox, tier, self._imports, pure=False).result()
        except Exception as error:
            self.close()
            raise UserError(f"The cluster at {address} cannot grade: {error}") from error
        self.size: int = sum(self._client.nthreads().values())

    def sandbox(self) -> str:
        return self._tier

    def grade(self, key: Key, answer: Answer, locate: bool = True) -> Future[Graded]:
        if key.digest not in self._keys:  # a task, since the scheduler can make that again when a worker is lost
            self._keys[key.digest] = self._client.submit(_Opaque(key), key=f"key-{key.digest}-{uuid.uuid4()}")
        task = self._client.submit(
            _grade, self._tier, self._imports, self._keys[key.digest], _Opaque(answer), locate, pure=False
        )
        future: Future[Graded] = Future()

        def finish(done: Any) -> None:
            try:
                future.set_result(done.result())
            except BaseException as error:  # a task that is cancelled raises no Exception
                fault = grader_fault(key.exercise, f"the cluster failed: {type(error).__name__}")
                future.set_result(Graded(key.digest, self._tier, fault))

        task.add_done_callback(finish)
        return future

    def call(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        """Runs the function in this process, since the cluster cannot see its files."""
        future: Future[T] = Future()
        future.set_result(function(*arguments))
        return future

    def close(self) -> None:
        self._client.close()


class _Opaque:
    """Keeps Dask from looking for tasks inside a value."""

    def __init__(self, value: Any):
        self.value = value

    def __call__(self) -> Any:
        return self.value


_thread = threading.local()


def _pool(tier: str, imports: tuple[str, ...]) -> Pool:
    """This thread's pool of one worker. It is reused for as long as jobs ask for the same sandbox."""
    if getattr(_thread, "has", None) != (tier, imports):
        if hasattr(_thread, "pool"):
            _thread.pool.close()
        _thread.has, _thread.pool = None, Pool(tier, imports, 1)
        _thread.has = (_thread.pool.sandbox(), imports)
    pool: Pool = _thread.pool
    return pool


def _sandbox(tier: str, imports: tuple[str, ...]) -> str:
    return _pool(tier, imports).sandbox()


def _grade(tier: str, imports: tuple[str, ...], key: Key, answer: _Opaque, locate: bool) -> Graded:
    return _pool(tier, imports).grade(key, answer(), locate).result()
