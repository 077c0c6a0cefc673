"""Cases for the kind `engine`: a program, its value, and the gradient of each input."""

from typing import Any, Literal

import numpy as np
from msgspec import structs

from grader.course.recipe import Recipe
from grader.kinds import oracle
from grader.kinds.arrays import as_array
from grader.kinds.draws import Draw, Drawer
from grader.kinds.program import compile_program
from grader.kinds.trusted import Trusted
from grader.model.key import Case
from grader.sandbox.inside import engine, wire

DRAWABLE = 12  # nodes
LARGEST = 200.0  # many right engines overflow on tanh(400)


def build(recipe: Recipe, draw: Draw, drawer: Drawer, solution: Trusted) -> list[Case]:
    steps, names = compile_program(draw.program, list(draw.inputs))
    is_scalar = not any(np.ndim(x) for x in draw.inputs.values())
    request: dict[str, Any] = {"call": recipe.exercise.answer[0], "inputs": draw.inputs, "steps": steps}

    def forward(*values: Any) -> Any:
        inputs = {name: x if np.ndim(x) else float(x) for name, x in zip(draw.inputs, values, strict=True)}
        return engine.run(drawer.solution, request | {"inputs": inputs, "forward_only": True}, [])["value"]

    right = oracle.solved(solution, wire.encode(request | {"nodes": is_scalar})).outputs
    if right["value"].shape:
        raise oracle.Redraw(f"`{draw.program}` must end in a single number")
    if "nodes" in right and len(names) > DRAWABLE and np.abs(as_array(right["nodes"])[:, 0]).max() > LARGEST:
        raise oracle.Redraw("its values grow too large")
    (slopes,) = oracle.gradients(forward, draw.inputs, [np.ones(())], drawer.rng, may_be_flat=True)

    check = draw.check or draw.stage.partition("/")[0]
    expected = {"value": oracle.value(check, right["value"], least_scale=1.0)}
    for name, slope in slopes.items():
        axes = draw.size.axes_of(draw.inputs[name]) if draw.size else ()
        expected[f"d{name}"] = structs.replace(slope, check=check, axes=axes, exact_shape=not is_scalar)
    drawn = "nodes" in right and len(names) <= DRAWABLE
    extras = {
        "optional": draw.optional,
        "nodes": drawn,
        "trace": draw.stage.endswith("/local"),
        "again": draw.stage.endswith("/link") and is_scalar,
    }
    may: Literal["", "be-absent", "raise"] = "raise" if draw.may_raise else "be-absent" if draw.optional else ""
    case = Case(
        label=draw.label or draw.program,
        request=wire.encode(request | {name: extra for name, extra in extras.items() if extra}),
        expected=expected,
        stage=draw.stage,
        needs=draw.needs,
        spare=draw.spare,
        may=may,
        program=draw.program,
        sizes=draw.size.sizes if draw.size else {},
        lookalikes={"solution": {"nodes": right["nodes"]}} if drawn else {},
    )
    return [case]
