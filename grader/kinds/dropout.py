"""A pair or layer that drops elements at random. There are many right masks, so only their properties are judged."""

import math
from dataclasses import replace

import numpy as np

from grader.kinds.draws import Expectation, round_numbers
from grader.kinds.measuring import SCALE, SHARE, SLOPE_DROPPED, SLOPE_KEPT
from grader.kinds.plan import Plan, Wanted
from grader.kinds.rehearsal import Rehearsal

ELEMENTS = 2000  # so that the share kept has a standard deviation of at most 0.011
LEEWAY = 0.08


def enlarge(rehearsal: Rehearsal) -> bool:
    """Enlarges the first input, so that the share kept hardly varies by chance. Returns False to skip this draw."""
    name = rehearsal.arguments[0]
    if not np.ndim(x := rehearsal.inputs[name]):
        raise rehearsal.recipe.error(["dropout"], f"the first input must be the array to drop from, and it is `{name}`")
    if rehearsal.draw.thin or (rehearsal.draw.size and not rehearsal.draw.size.round):
        return False
    rows = math.ceil(ELEMENTS / np.size(x[0]))
    rehearsal.inputs[name] = round_numbers(rehearsal.drawer.rng, (rows, *x.shape[1:]))  # never 0
    rehearsal.restart()
    return True


def plans(rehearsal: Rehearsal, alone: list[Plan], out: str, upstream: str | None) -> list[Plan]:
    """The plans for a dropout's two passes. `alone` is the forward's plan, and the rehearsal has run the backward."""
    if not (gradients := [name for name, each in rehearsal.wanted.items() if each.wrt]) or not upstream:
        raise rehearsal.recipe.error(["dropout"], "the backward pass must take the incoming gradient")
    assert rehearsal.spec.dropout
    keeps, x = rehearsal.spec.dropout.keeps, rehearsal.inputs[rehearsal.arguments[0]]

    def judged(plan: Plan, check: str, rules: dict[str, Expectation]) -> Plan:
        wanted = {name: Wanted(check, rule=rule) for name, rule in rules.items()}
        return replace(plan, wanted=wanted, measured=tuple(rules))

    forward = {
        SHARE: Expectation(value=keeps, tolerance=LEEWAY / (2 * keeps)),
        SCALE: Expectation(value=1 / keeps, tolerance=1e-5),
    }
    backward = {SLOPE_KEPT: Expectation(value=1 / keeps, tolerance=1e-5), SLOPE_DROPPED: Expectation(value=0.0)}
    both = rehearsal.plan()
    both.inputs[upstream] = round_numbers(rehearsal.drawer.rng, x.shape)
    return [
        *(judged(plan, plan.wanted[out].check, forward) for plan in alone),
        judged(both, rehearsal.wanted[gradients[0]].check, backward),
    ]
