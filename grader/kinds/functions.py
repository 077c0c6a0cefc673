"""Cases for the kinds that call a function: `output`, and `backward`, which adds gradients to it."""

import inspect
from collections.abc import Callable
from typing import Any

import numpy as np
from msgspec import structs

from grader.course.recipe import Recipe
from grader.gradcheck.surface import Array, upstream_pair
from grader.kinds import oracle
from grader.kinds.draws import Draw, Drawer, round_numbers
from grader.kinds.trusted import Trusted
from grader.model.key import Case, Expected
from grader.sandbox.inside import wire


def build(recipe: Recipe, draw: Draw, drawer: Drawer, solution: Trusted) -> list[Case]:
    spec = recipe.spec
    call = draw.call or ("run" if solution.driver else recipe.exercise.answer[0])
    names = draw.outputs or ([draw.check] if draw.check else list(spec.points))
    wrt = {name: _input_of(name, draw) for name in names} if spec.kind == "backward" else {}
    varied = {x: draw.inputs[x] for x in wrt.values() if x}

    variants: list[tuple[dict[str, Any], dict[str, Expected]]] = [(draw.inputs, {})]
    if varied:
        forward = _forward(recipe, draw, drawer, list(varied))
        shape = np.shape(forward(*varied.values()))
        takes_dout = "dout" in inspect.signature(getattr(solution.driver or drawer.solution, call)).parameters
        if shape and not takes_dout:
            raise recipe.fault(["answer"], f"the forward returns an array, so `{call}` must take `dout` first")
        upstreams = _upstreams(draw, drawer, shape) if takes_dout else [np.ones(())]
        variants = [
            ({"dout": dout if shape else float(dout), **draw.inputs} if takes_dout else draw.inputs, slopes)
            for dout, slopes in zip(upstreams, oracle.gradients(forward, varied, upstreams, drawer.rng), strict=True)
        ]
    elif spec.kind == "backward" and not draw.outputs:
        raise recipe.fault(["points"], "none of these is a gradient: for an input `x`, call it `dx`")

    cases = []
    for inputs, slopes in variants:
        request = wire.encode({"call": call, "inputs": inputs, "outputs": names, "gradients": bool(varied)})
        right = oracle.solved(solution, request, draw.measured).outputs
        expected = {}
        for name in [n for n in names if not draw.measured or n in draw.expect] + list(draw.measured):
            check = draw.check or name
            if x := wrt.get(name):
                axes = draw.size.axes_of(draw.inputs[x]) if draw.size else ()
                found = structs.replace(slopes[x], check=check, axes=axes)
            else:
                found = oracle.value(check, right[name], draw.expect.get(name))
            expected[name] = structs.replace(found, exact_shape=spec.exact_shapes)
        label = ", ".join(filter(None, [draw.label, draw.size and draw.size.label])) or "random inputs"
        stage = "" if draw.thin else draw.stage
        sizes = draw.size.sizes if draw.size else {}
        cases.append(Case(label, request, expected, stage=stage, needs=draw.needs, measured=draw.measured, sizes=sizes))
    return cases


def _input_of(output: str, draw: Draw) -> str | None:
    """`dW`, or just `W`, is the gradient of the input W. Any other output is a value."""
    return next((name for name in (output, output.removeprefix("d")) if name in draw.inputs), None)


def _forward(recipe: Recipe, draw: Draw, drawer: Drawer, varied: list[str]) -> Callable[..., Any]:
    named = draw.forward or recipe.spec.forward
    forward = getattr(drawer.solution, named, None) if isinstance(named, str) else named
    if forward is None:
        raise recipe.fault(["forward"], f"the solution defines no `{named}`")
    parameters = inspect.signature(forward).parameters
    if unknown := [name for name in varied if name not in parameters]:
        raise recipe.fault(["inputs"], f"the forward has no parameter `{unknown[0]}`")
    fixed = {name: x for name, x in draw.inputs.items() if name in parameters}

    def at(*values: Any) -> Any:
        result = forward(**fixed | dict(zip(varied, values, strict=True)))
        return result[0] if isinstance(result, tuple) else result  # what follows is a cache

    return at


def _upstreams(draw: Draw, drawer: Drawer, shape: tuple[int, ...]) -> list[Array]:
    pair = upstream_pair(drawer.rng, shape)
    if draw.size and draw.size.round:
        first = round_numbers(drawer.rng, shape)
        pair = [first + np.sign(first), -np.sign(first) * np.abs(round_numbers(drawer.rng, shape))]
    return [np.asarray(dout, np.float32).astype(np.float64) for dout in pair]
