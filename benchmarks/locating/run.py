"""Grades the sample answers, and compares the first finding's line and mistake with their labels."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from benchmarks.locating.samples import Sample, samples_in
from grader.grading import grade
from grader.keys import key_of
from grader.model.key import Key
from grader.model.report import ExerciseReport
from grader.sandbox.job import Sandbox
from grader.sandbox.tiers import open_sandbox

TUNING = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
# These were measured once the method was settled. Whoever tunes on one must write another.
SEALED = ("tenth", "eleventh", "twelfth")
SETS = (*TUNING, *SEALED)
DEEP = ("batch-norm", "layer-norm", "conv2d", "max-pool", "rnn-through-time", "attention", "batchnorm")


class Outcome(NamedTuple):
    sample: Sample
    report: ExerciseReport
    extra_seconds: float  # beyond grading without the search

    @property
    def is_deep(self) -> bool:
        return self.report.id in DEEP

    @property
    def line(self) -> str:
        """Whether the first finding is on a faulty line, on another, or on none."""
        first = self.report.findings[0]
        faulty = {line.strip()[:150] for slip in self.sample.slips for line in slip.at}
        return "none" if not first.line else "faulty" if first.code[:150] in faulty else "other"

    @property
    def kind(self) -> str:
        mistake, fair = self.report.findings[0].mistake, {kind for slip in self.sample.slips for kind in slip.kinds}
        return "unnamed" if mistake is None else "named" if mistake in fair else "false"


def with_keys(which: str, pattern: str = "*") -> Iterator[tuple[Sample, Key, Sandbox]]:
    with ExitStack() as stack:
        sandbox_for = cache(lambda imports: stack.enter_context(closing(open_sandbox("auto", imports))))
        for file in sorted((Path(__file__).parent / which).glob(f"{pattern}.yaml")):
            samples = list(samples_in(file))
            key = key_of(samples[0].recipe)
            yield from ((sample, key, sandbox_for(key.exercise.imports)) for sample in samples)


def outcomes(which: str, authored: bool = True, pattern: str = "*", timed: bool = False) -> Iterator[Outcome]:
    for sample, whole_key, sandbox in with_keys(which, pattern):
        key, started = whole_key if authored else _without_mistakes(whole_key), time.perf_counter()
        if timed:
            grade(key, sample.source, sandbox, locate=False)
        middle, report = time.perf_counter(), grade(key, sample.source, sandbox)
        yield Outcome(sample, report, time.perf_counter() - 2 * middle + started)


def _without_mistakes(key: Key) -> Key:
    cases = tuple(
        structs.replace(case, alternatives=tuple(a for a in case.alternatives if a.hypothesis.kind != "mistake"))
        for case in key.cases
    )
    return structs.replace(key, cases=cases, mistakes=())
