"""Turns a planned call into cases, by drawing the incoming gradient and computing the expected values."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from msgspec import structs

from grader.course.recipe import Recipe
from grader.gradcheck.probing import upstream_pair
from grader.kinds import oracle
from grader.kinds.draws import Draw, Drawer, Expectation, round_numbers
from grader.kinds.trusted import Trusted
from grader.model.call import Call, Path, Step, Upstream
from grader.model.key import Case, Expected, Stage
from grader.sandbox.inside import wire
from grader.values import trees
from grader.values.arrays import Array

BATCH_AXIS = "N"


@dataclass(frozen=True)
class Wanted:
    """How one output is judged."""

    check: str
    wrt: str | None = None  # a leaf of the inputs, if it is a gradient
    rule: Expectation | None = None
    marked: bool = True
    after_step: int = 0
    moves: str = ""


@dataclass(frozen=True)
class Plan:
    inputs: dict[str, Any]
    steps: tuple[Step, ...]
    wanted: dict[str, Wanted]
    # The solution's value when some leaves of the inputs have other values. Gradients are its slopes.
    forward: Callable[[dict[Path, Any]], Any] | None = None
    upstream: str | None = None  # its name, if the call takes one
    measured: tuple[str, ...] = ()
    tracked: tuple[Path, ...] = ()


def cases(plan: Plan, recipe: Recipe, draw: Draw, drawer: Drawer, solution: Trusted) -> list[Case]:
    """One case or, for a call that takes an upstream, two with opposite signs."""
    leaves, sizes = trees.leaves(plan.inputs), draw.size.sizes if draw.size else {}
    inputs = {name: wire.packed(value) for name, value in plan.inputs.items()}
    found = []
    for upstream, slopes in _slopes(plan, leaves, draw, drawer):
        call = Call(inputs, upstream, plan.steps, tensor=recipe.spec.framework, tracked=plan.tracked)
        right = oracle.solved(solution, call, plan.measured)
        expected = {}
        for name, wanted in plan.wanted.items():
            if wanted.wrt:
                axes = draw.size.axes_of(leaves[wanted.wrt].value) if draw.size else ()
                one = structs.replace(slopes[wanted.wrt], check=wanted.check, axes=axes)
            else:
                one = oracle.value(wanted.check, right.outputs[name], wanted.rule)
            expected[name] = structs.replace(
                oracle.widened(one, recipe.spec.tolerance),
                exact_shape=recipe.spec.exact_shapes,
                marked=wanted.marked,
                after_step=wanted.after_step,
                moves=wanted.moves,
            )
        case = Case(
            ", ".join(filter(None, [draw.label, draw.size and draw.size.label])) or "random inputs",
            call,
            expected,
            stage=None if draw.thin or not draw.stage else Stage.parse(draw.stage),
            needs=tuple(map(Stage.parse, draw.needs)),
            measured=plan.measured,
            sizes=sizes,
            batch_axis=BATCH_AXIS if BATCH_AXIS in sizes else "",
            autograd=right.autograd,
        )
        found.append(case)
    return found


def _slopes(
    plan: Plan, leaves: dict[str, trees.Leaf], draw: Draw, drawer: Drawer
) -> list[tuple[Upstream | None, dict[str, Expected]]]:
    varied = {each.wrt: leaves[each.wrt] for each in plan.wanted.values() if each.wrt}
    if not varied or (at := plan.forward) is None:
        return [(None, {})]

    def forward(*values: Any) -> Any:
        return at({leaf.path: value for leaf, value in zip(varied.values(), values, strict=True)})

    values = {name: leaf.value for name, leaf in varied.items()}
    shape = np.shape(forward(*values.values()))
    upstreams = _upstreams(draw, drawer, shape) if plan.upstream else [np.ones(shape)]
    return [
        (Upstream(plan.upstream, wire.packed(each if shape else float(each))) if plan.upstream else None, slopes)
        for each, slopes in zip(upstreams, oracle.gradients(forward, values, upstreams, drawer.rng), strict=True)
    ]


def _upstreams(draw: Draw, drawer: Drawer, shape: tuple[int, ...]) -> list[Array]:
    pair = upstream_pair(drawer.rng, shape)
    if draw.size and draw.size.round:
        first = round_numbers(drawer.rng, shape)
        pair = [first + np.sign(first), -np.sign(first) * np.abs(round_numbers(drawer.rng, shape))]
    return [np.asarray(dout, np.float32).astype(np.float64) for dout in pair]
