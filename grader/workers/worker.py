"""A worker process, and its parent's handle on it. A worker is trusted, holds the keys and owns one sandbox."""

import contextlib
import json
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from typing import IO, TYPE_CHECKING, Any

from grader.model.errors import GraderFault, UserError
from grader.model.exercise import Exercise
from grader.model.key import Key
from grader.model.report import ExerciseReport
from grader.model.source import Answer, Source
from grader.sandbox.job import GivingWay, Sandbox

if TYPE_CHECKING:
    from grader.course.recipe import Recipe
    from grader.running import Ran

_START = "import json, sys; sys.path[:] = json.loads(sys.argv[1]); from grader.workers.worker import serve; serve()"


class WorkerLost(GraderFault):
    """The process died."""


class Worker:
    """Starts the process without waiting for it. Use it from one thread at a time; only `kill` is safe from any."""

    def __init__(self, tier: str, imports: Sequence[str], own_code: bool = False, gives_way: bool = False):
        settings = json.dumps([tier, imports, own_code, gives_way])
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, json.dumps(sys.path), settings],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={"OPENBLAS_NUM_THREADS": "1"} | dict(os.environ),
            process_group=0 if os.name == "posix" else None,  # Ctrl+C is the parent's to handle
        )
        self.pid = self._process.pid
        self._sandbox: str | None = None
        self._has: set[str] = set()

    def sandbox(self) -> str:
        """Waits until the sandbox has passed its self-test, and names it."""
        self._sandbox = self._sandbox or self._receive()
        return self._sandbox

    def grade(self, key: Key, answer: Answer, locate: bool) -> ExerciseReport:
        report: ExerciseReport = self.call(_grade, key.digest, None if key.digest in self._has else key, answer, locate)
        self._has.add(key.digest)
        return report

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        assert self._process.stdin
        self.sandbox()
        with contextlib.suppress(OSError, ValueError):  # it is dead, as the reply will show
            _send(self._process.stdin, (function, arguments))
        return self._receive()

    def kill(self) -> None:
        """Its sandbox sees the connection close, and ends too."""
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        self.kill()
        for pipe in (self._process.stdin, self._process.stdout):
            with contextlib.suppress(OSError):
                assert pipe
                pipe.close()

    def _receive(self) -> Any:
        assert self._process.stdout
        try:
            value, error = pickle.load(self._process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError) as lost:
            raise WorkerLost("a worker process died") from lost
        if error:
            raise error
        return value


_keys: dict[str, Key] = {}
_sandbox: Sandbox


def own_sandbox() -> Sandbox:
    """For a function that a worker runs."""
    return _sandbox


def serve() -> None:
    if sys.platform == "linux":  # or each line that a child writes would interrupt it, to wake this process
        with contextlib.suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that a library's print cannot land among the replies
    parent = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # and a library's read cannot take an order
    # On Windows, a library that looks at the standard input as it loads will hang while a thread reads that pipe.
    # So the input is replaced before the thread starts, and numpy, which is known to look, is loaded before it too.
    if sys.platform == "win32":
        import numpy  # noqa: F401
    orders: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(parent, orders), daemon=True).start()
    orders.put((_open, json.loads(sys.argv[2])))
    with contextlib.suppress(BrokenPipeError):
        while True:
            function, arguments = orders.get()
            try:
                reply: tuple[Any, Exception | None] = (function(*arguments), None)
            except (UserError, GraderFault) as error:
                reply = (None, error)
            except Exception as error:
                reply = (None, GraderFault(f"{function.__name__} raised {type(error).__name__}: {error}"))
            _send(replies, reply)
    os._exit(0)


def _listen(parent: IO[bytes], orders: queue.SimpleQueue[Any]) -> None:
    """The pipe closes however the parent ends, and this process goes with it even in the middle of a job."""
    try:
        while True:
            orders.put(pickle.load(parent))
    finally:
        os._exit(0)


def _open(tier: str, imports: Sequence[str], own_code: bool, gives_way: bool) -> str:
    global _sandbox
    from grader.sandbox.tiers import open_sandbox

    _sandbox = open_sandbox(tier, imports, own_code)
    _sandbox = GivingWay(_sandbox) if gives_way else _sandbox
    return _sandbox.name


def _grade(digest: str, key: Key | None, answer: Answer, locate: bool) -> ExerciseReport:
    from grader.grading import grade

    if key:
        _keys[digest] = key
    return grade(_keys[digest], answer, _sandbox, locate)


def grade_without_key(recipe: "Recipe", source: Source, locate: bool) -> ExerciseReport:
    """For `Pool.call`. The public key is built for this one answer, and forgotten."""
    from grader.grading import grade
    from grader.keys import key_of

    return grade(key_of(recipe, keep=False), source, _sandbox, locate)


def run_in_sandbox(exercise: Exercise, source: Source) -> "Ran":
    """For `Pool.call`."""
    from grader.running import run_file

    return run_file(exercise, source, _sandbox)


def load_in_sandbox(exercise: Exercise, source: Source) -> "Ran":
    """For `Pool.call`."""
    from grader.running import load_file

    return load_file(exercise, source, _sandbox)


def _send(pipe: IO[bytes], message: Any) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()
