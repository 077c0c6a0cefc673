"""Runs experiments on one answer's public cases, and says which outputs come out wrong."""

import statistics
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import msgspec
from msgspec import structs

from grader.diagnosis.view import View
from grader.kinds.measuring import measure_dropout
from grader.model.call import Call
from grader.model.experiment import Experiment, Outputs
from grader.model.observation import Result
from grader.observe import is_possible, job_of
from grader.sandbox.job import Sandbox, SandboxLost
from grader.values.outputs import agrees

T = TypeVar("T")

CPU_SECONDS = 4.0  # for one job. The work that is asked of it takes a fraction of that

Failure = tuple[int, str]  # a case's position, and an output's name
Send = Callable[[Sequence[str]], list[bytes]]  # experiments as JSON, to the frames that answer them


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
        """Less the few cases that are far larger than the rest, and may take a hundred times as long."""
        usual = statistics.median(len(self.cases[i].request) for i in self.positions)
        return sorted(i for i in positions if len(self.cases[i].request) <= 4 * usual) or sorted(positions)[:1]

    def call(self, position: int) -> Call:
        case = self.cases[position]
        program = case.call.program and structs.replace(case.call.program, nodes=False, again=False)
        return structs.replace(case.call, program=program, trace=False, measured=case.measured)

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

    def run(self, experiments: Sequence[tuple[Experiment, type[Any]]]) -> list[Any]:
        """Each experiment comes with the type of its answer."""
        frames = self._send([msgspec.json.encode(each).decode() for each, _ in experiments]) if experiments else []
        try:
            return [msgspec.json.decode(frame, type=kind) for frame, (_, kind) in zip(frames, experiments, strict=True)]
        except (ValueError, RecursionError, msgspec.MsgspecError) as error:
            raise OutOfReach from error

    def _is_measured_here(self, position: int) -> bool:
        return bool(self.cases[position].measured) and self.view.key.exercise.driver is None


def in_sandbox(view: View, sandbox: Sandbox, spared: frozenset[str]) -> Bench:
    job = job_of(view.key, view.source, [])
    job = job._replace(cpu_seconds=min(job.cpu_seconds, CPU_SECONDS))

    def send(experiments: Sequence[str]) -> list[bytes]:
        try:
            return sandbox.run(job._replace(public=experiments)).frames[1:]
        except SandboxLost as error:
            raise OutOfReach from error

    return Bench(view, send, spared)
