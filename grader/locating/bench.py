"""Runs experiments on one answer's public cases, and says which outputs come out wrong."""

import contextlib
import statistics
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TypeVar

import msgspec
from msgspec import structs

from grader.diagnosis.view import View, view_of
from grader.kinds.measuring import measure_dropout
from grader.model.experiment import Experiment, Give, Outputs
from grader.model.key import Case
from grader.model.observation import Result
from grader.model.source import Source
from grader.observe import is_possible, job_of
from grader.sandbox.job import Ask, Sandbox, SandboxLost
from grader.values.outputs import agrees

T = TypeVar("T")

CPU_SECONDS = 4.0  # for one job. The work that is asked of it takes a fraction of that

Failure = tuple[int, str]  # a case's position, and an output's name
Send = Callable[["Bench", str], list[bytes]]  # an experiment as JSON, to the frame that answers it, if any


class OutOfReach(Exception):
    """An experiment ended early, or its answer makes no sense. There will be no more on this answer."""


class Bench:
    def __init__(self, view: View, send: Send, spared: frozenset[str] = frozenset()):
        """The functions and classes that are `spared` are neither edited nor suspected."""
        self.view, self.cases, self._send, self.spared = view, view.key.cases, send, spared
        verdict, results = view.verdict, view.seen.results
        self.positions = [
            i
            for i in sorted(results.keys() - verdict.tolerated)
            if self.cases[i].role == "graded" and not self.cases[i].fresh and not results[i].absent
        ]
        self.failures = {
            (i, name)
            for i in self.positions
            for name in (self.judged(i) if i in verdict.raised else verdict.wrong.get(i, ()))
        }

    def judged(self, position: int) -> list[str]:
        return [name for name, each in self.cases[position].expected.items() if each.rule != "shown"]

    def small(self, positions: set[int]) -> list[int]:
        """Leaves out the few cases that are far larger than the rest. They may take a hundred times as long."""
        usual = statistics.median(len(self.cases[i].request) for i in self.positions)
        return sorted(i for i in positions if len(self.cases[i].request) <= 4 * usual) or sorted(positions)[:1]

    @cached_property
    def confirming(self) -> list[int]:
        """The cases that a repair must pass: the small ones, and every one that fails now."""
        return sorted({*self.small({*self.positions}), *(i for i, _ in self.failures)})

    def opening(self) -> str:
        """What a new child must be sent first."""
        return _line(Give([(i, _request(self.cases[i])) for i in self.positions]))

    def wanted(self, position: int, names: Iterable[str]) -> list[str]:
        """What must be sent back for these outputs to be judged."""
        if self._is_measured_here(position):
            return [name for step in self.cases[position].call.steps for name in step.reads]
        return list(names)

    def wrong(self, position: int, outputs: Outputs | None, names: Iterable[str]) -> set[Failure]:
        case = self.cases[position]
        found = {name: each for name, each in (outputs or {}).items() if each and is_possible(each)}
        if found and self._is_measured_here(position):
            found = measure_dropout(case.call, Result(found), case.measured).outputs
        return {(position, name) for name in names if not agrees(found.get(name), case.expected[name])}

    def ask(self, experiment: Experiment, answer_type: type[T]) -> T:
        try:
            (frame,) = self._send(self, _line(experiment))
            return msgspec.json.decode(frame, type=answer_type)
        except (ValueError, RecursionError, msgspec.MsgspecError) as error:
            raise OutOfReach from error

    def _is_measured_here(self, position: int) -> bool:
        return bool(self.cases[position].measured) and self.view.key.exercise.driver is None


def _request(case: Case) -> str:
    return _line(structs.replace(case.call, measured=case.measured)) if case.measured else case.request


def _line(message: msgspec.Struct) -> str:
    return msgspec.json.encode(message).decode()


class Laboratory(contextlib.ExitStack):
    """Keeps one child for all the experiments on one text. Starting a child costs more than most experiments do."""

    def __init__(self, view: View, sandbox: Sandbox, spared: frozenset[str]):
        super().__init__()
        self._key = structs.replace(view.key, cases=tuple(case for case in view.key.cases if not case.fresh))
        self._sandbox, self._spared = sandbox, spared
        self._kept: tuple[Source, Ask] | None = None
        self._has_cases = False  # whether the kept child has been sent them

    def prepare(self, source: Source) -> None:
        """Starts a child without waiting, so that it loads the text while this process does other work."""
        self.close()
        job = job_of(self._key, source, [])._replace(cpu_seconds=CPU_SECONDS, fresh_seconds=0)
        with contextlib.suppress(SandboxLost):  # the first experiment will find that out
            self._kept, self._has_cases = (source, self.enter_context(self._sandbox.keep(job))), False

    def bench(self, view: View) -> Bench:
        return Bench(view, self._send, self._spared)

    def view_of(self, source: Source) -> View:
        """Runs an edited answer on the public cases."""
        self.close()
        return view_of(self._key, source, self._sandbox)

    def close(self) -> None:
        self._kept = None
        with contextlib.suppress(SandboxLost):
            super().close()

    def _send(self, bench: Bench, experiment: str) -> list[bytes]:
        if not self._kept or self._kept[0] is not bench.view.source:
            self.prepare(bench.view.source)
        if not self._kept:
            raise OutOfReach
        first = [] if self._has_cases else [bench.opening()]
        self._has_cases = True
        try:
            return self._kept[1]([*first, experiment])[len(first) :]
        except SandboxLost as error:
            raise OutOfReach from error
