"""Runs calls on code that may have been edited into anything, and counts the work."""

import contextlib
import random
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import FrameType
from typing import Any

import numpy as np

from .code import Text

# Work is counted in units of about a microsecond, and never timed, so that every machine tries the same edits.
RUNAWAY = 6_000  # the work charged for a run that had to be stopped
PATIENCE = 0.5  # seconds, after which a run is taken to be endless
# An edit may recurse through numpy. On Windows, and with numpy 1, that crashes before Python's usual limit is reached.
USUAL_LIMIT, SAFE_DEPTH = 1000, 400

Call = Mapping[str, Any]
Outputs = dict[str, Any]  # each as wire.output gives it


class _Runaway(BaseException):
    """An edit made a loop endless."""


class Runner:
    def __init__(self, run: Callable[[Call], Outputs], texts: Sequence[Text]):
        self._run, self._is_random = run, any("random" in text.text for text in texts)
        self._lists = [(each, len(each)) for text in texts for each in _shared_lists(text.scope)]
        self._has_alarm = self._is_running = False
        self.work, self.patience = 0.0, PATIENCE

    def outputs(self, call: Call) -> Outputs | None:
        """None if it raises, or runs on and on."""
        if self._is_random:
            np.random.seed(0)
            random.seed(0)
        try:
            try:
                if self._has_alarm:
                    signal.setitimer(signal.ITIMER_VIRTUAL, self.patience, self.patience)
                self._is_running = True
                return self._run(call)
            finally:
                self._is_running = False
                for shared, length in self._lists:  # or an engine's tape would make each run slower than the last
                    del shared[length:]
        except (_Runaway, RecursionError):
            self.work += RUNAWAY
        except (Exception, SystemExit):
            pass
        return None

    def begin_experiment(self) -> None:
        self.work, self.patience = 0.0, PATIENCE

    def seconds_for(self, call: Call) -> float:
        started = time.process_time()
        self.outputs(call)
        return time.process_time() - started

    @contextlib.contextmanager
    def guarded(self) -> Iterator[None]:
        """Stops endless runs meanwhile. On a system with no timer for that, one ends the job at its own limit."""
        with contextlib.ExitStack() as undo:
            with contextlib.suppress(AttributeError, ValueError):  # on Windows, or outside the main thread
                undo.callback(signal.signal, signal.SIGVTALRM, signal.signal(signal.SIGVTALRM, self._ring))
                undo.callback(signal.setitimer, signal.ITIMER_VIRTUAL, 0)
                undo.callback(setattr, self, "_has_alarm", False)
                self._has_alarm = True
            if sys.getrecursionlimit() == USUAL_LIMIT:  # an answer that sets its own limit needs it
                depth = len(list(traceback.walk_stack(sys._getframe())))  # `check_gradient` may start deep
                sys.setrecursionlimit(depth + SAFE_DEPTH)
                undo.callback(sys.setrecursionlimit, USUAL_LIMIT)
            yield

    def _ring(self, number: int, frame: FrameType | None) -> None:
        if self._is_running:
            raise _Runaway


def _shared_lists(scope: Mapping[str, Any]) -> list[list[Any]]:
    """Those that are a file's globals, or attributes of its classes."""
    classes = (vars(each) for each in scope.values() if isinstance(each, type))
    return [each for holder in (scope, *classes) for each in holder.values() if type(each) is list]
