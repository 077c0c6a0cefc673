"""Builds the comparisons of a student's outputs with a key's cases. A `Sample` is one output on one case."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

import numpy as np
from msgspec import json

from grader.diagnosis.comparison import Comparison, Hypotheses
from grader.diagnosis.view import View
from grader.model.call import Call
from grader.model.key import Case, Hypothesis
from grader.values import trees

PLAIN = 0.02  # of the largest expected element


@dataclass(kw_only=True)
class Sample(Comparison):
    """A comparison that knows its case."""

    position: int
    case: Case


def sample_of(position: int, case: Case, name: str, view: View) -> Sample:
    return Sample(
        name=name,
        output=view.seen.results[position].outputs.get(name),
        expected=case.expected[name],
        wrong=name in view.verdict.wrong.get(position, ()),
        inputs=inputs_of(case),
        upstream_name=case.call.upstream.name if case.call.upstream else None,
        inputs_are_factors=case.call.program is None,
        sizes=case.sizes,
        batch_axis=case.batch_axis,
        is_thin=case.stage is None,
        alternatives={each.hypothesis: each.outputs[name] for each in case.alternatives if name in each.outputs},
        beside=case.expected,
        position=position,
        case=case,
    )


def samples(view: View, positions: list[int], name: str) -> list[Sample]:
    """That output on each of these cases that has it and did not raise."""
    cases = view.key.cases
    return [
        sample_of(i, cases[i], name, view)
        for i in positions
        if name in cases[i].expected and i not in view.verdict.raised
    ]


def first_wrong(found: list[Sample]) -> Sample:
    """The wrong case to show: the smallest with a clearly visible error, avoiding sizes of 1 if possible."""
    wrong = [sample for sample in found if sample.wrong]
    full = [sample for sample in wrong if not sample.is_thin] or wrong
    return next(filter(_is_plain_to_see, full), full[0])


def _is_plain_to_see(sample: Sample) -> bool:
    if sample.got is None or sample.got.shape != sample.right.shape or not sample.got.size:
        return True
    return not np.abs(sample.got - sample.right).max() < PLAIN * np.abs(sample.right).max()


def hypotheses(view: View) -> Hypotheses:
    return Hypotheses(view.key.mistakes, partial(_likeness, view))


def inputs_of(case: Case) -> dict[str, Any]:
    """Every leaf of the call's arguments by name, the upstream first."""
    return _leaves(case.request)


@lru_cache(maxsize=4096)
def _leaves(request: str) -> dict[str, Any]:
    return {
        name: leaf.value for name, leaf in trees.leaves(trees.arguments_of(json.decode(request, type=Call))).items()
    }


def _likeness(view: View, mistake: Hypothesis) -> int:
    """On how many cases the student and the mistake get the same outputs wrong."""
    cases, verdict = view.key.cases, view.verdict
    return sum(
        set(cases[i].expected if i in verdict.raised else verdict.wrong.get(i, ())) == cases[i].under(mistake).keys()
        for i in view.positions
    )
