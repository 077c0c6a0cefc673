"""The kind `engine`: a program, its value, and the gradient of each input. The module is a kinds.kind.Kind."""

from collections.abc import Iterable
from typing import Any, Literal

import msgspec
import numpy as np
from msgspec import structs

from grader.course.recipe import Recipe
from grader.kinds import oracle, scalar_programs
from grader.kinds.draws import Draw, Drawer
from grader.kinds.plan import BATCH_AXIS
from grader.kinds.program import compile_program
from grader.kinds.trusted import Trusted
from grader.model.call import Call, Program
from grader.model.key import Case, Stage
from grader.sandbox.inside import engine, wire
from grader.values.arrays import as_array

DRAWABLE = 12  # nodes
LARGEST = 200.0  # many right engines overflow on tanh(400)


def draws(recipe: Recipe, drawer: Drawer, fresh: bool) -> Iterable[dict[str, Any]]:
    return scalar_programs.draws(recipe, drawer.rng, fresh)


def cases(recipe: Recipe, draw: Draw, drawer: Drawer, solution: Trusted, fresh: bool) -> list[Case]:
    operations, names = compile_program(draw.program, list(draw.inputs))
    is_scalar, stage = not any(np.ndim(x) for x in draw.inputs.values()), Stage.parse(draw.stage)
    program, inputs = Program(recipe.exercise.answer[0], wire.packed(operations)), wire.packed(draw.inputs)
    plain, cls = wire.unpacked(msgspec.to_builtins(program)), getattr(drawer.solution, program.engine)

    def forward(*values: Any) -> Any:
        moved = {name: x if np.ndim(x) else float(x) for name, x in zip(draw.inputs, values, strict=True)}
        return engine.forward(cls, {"inputs": moved, "program": plain})[-1].data

    right = oracle.solved(solution, Call(inputs, program=structs.replace(program, nodes=is_scalar))).outputs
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
    is_drawn = "nodes" in right and len(names) <= DRAWABLE and not fresh  # nothing of a fresh case is shown
    program = structs.replace(
        program, optional=draw.optional, nodes=is_drawn, again=stage.aspect == "link" and is_scalar
    )
    may: Literal["", "be-absent", "raise"] = "raise" if draw.may_raise else "be-absent" if draw.optional else ""
    case = Case(
        label=draw.label or draw.program,
        call=Call(inputs, program=program, trace=stage.aspect == "local" and not fresh),
        expected=expected,
        stage=stage if draw.stage else None,
        needs=tuple(map(Stage.parse, draw.needs)),
        spare=draw.spare,
        may=may,
        program=draw.program,
        nodes=right["nodes"] if is_drawn else None,
        sizes=draw.size.sizes if draw.size else {},
        batch_axis=BATCH_AXIS if draw.size else "",
    )
    return [case]


def can_nudge(case: Case) -> bool:
    return case.aspect == "local"


def twinned(with_gradients: list[Case]) -> list[Case]:
    return [case for case in with_gradients if case.stage == Stage("backward", aspect="large")]
