"""The kinds `operation` and `torch`: the student writes one operation, and a framework runs its backward pass."""

import inspect
from typing import Any

import numpy as np
from msgspec import structs

from grader.kinds import layer, pair
from grader.kinds.oracle import SolutionFails
from grader.kinds.plan import Plan
from grader.kinds.rehearsal import Rehearsal, Signature
from grader.model.call import Path, Step
from grader.sandbox.inside.steps import OBJECT
from grader.sandbox.inside.tensors import TORCH
from grader.values.arrays import as_output
from grader.values.outputs import NUMERIC

UPSTREAM = "dout"
# Frameworks differ in how a backward pass is started. The first that works on the solution is used.
_STARTS = ("backward", "backward_from_array", "backward_from_sum", "backward_from_number")


def plans(rehearsal: Rehearsal) -> list[Plan]:
    answer = rehearsal.function(Step(name := rehearsal.spec.names[0]))
    is_function_class = inspect.ismethod(getattr(answer, "apply", None))
    is_object = isinstance(answer, type) and not is_function_class
    if is_object and rehearsal.spec.framework == TORCH and (hasattr(answer, "backward") or rehearsal.spec.methods):
        return layer.plans(rehearsal)  # a module with a backward method of its own has no use for autograd

    wanted = [name for name in rehearsal.outputs if name in rehearsal.gradients]
    leaves = {check: rehearsal.differentiated(rehearsal.gradients[check]) for check in wanted}
    rehearsal.tracked = tuple(leaf.path for found in leaves.values() for leaf in found.values())
    rehearsal.restart()
    if is_object:
        layer.construct(rehearsal)
        step, signature = Step("__call__", "object"), Signature(getattr(answer, "forward", None), skip=1)
    elif is_function_class:
        has_context = not _defines(answer, "setup_context")
        step, signature = Step(f"{name}.apply"), Signature(answer.forward, skip=int(has_context))
    else:
        step, signature = Step(name), Signature(answer)
    takes, named = signature.passing(rehearsal.arguments)
    rehearsal.add(structs.replace(step, takes=takes, named=named), out := pair.name_of_value(rehearsal))
    pair.want_out(rehearsal, out)
    if not wanted:
        return [rehearsal.plan()]
    forward, alone = rehearsal.replay((out,)), rehearsal.forward_alone()

    paths = {
        check: {leaf: _gradient_path(rehearsal, check, each.path) for leaf, each in leaves[check].items()}
        for check in wanted
    }
    _start_backward(rehearsal, out, [path for found in paths.values() for path in found.values()])
    for check, found in paths.items():
        for leaf, path in found.items():
            rehearsal.want_leaf(check if len(found) == 1 else f"d{leaf}", check, leaf, path)
    return [*alone, rehearsal.plan(forward, UPSTREAM)]


def _defines(cls: Any, name: str) -> bool:
    """Whether the class defines this name, not counting what it inherits from torch."""
    return any(name in vars(each) and not each.__module__.startswith(TORCH) for each in cls.__mro__)


def _gradient_path(rehearsal: Rehearsal, check: str, leaf: Path) -> Path:
    """A tensor keeps its gradient in `grad`, unless the check says otherwise: `x.derivative`."""
    tensor = (OBJECT, *leaf) if leaf[0] in rehearsal.parameters else leaf
    return (*tensor, check.rpartition(".")[2] if "." in check else "grad")


def _start_backward(rehearsal: Rehearsal, out: str, gradients: list[Path]) -> None:
    shape, failures = np.shape(rehearsal.value_at((out,))), []
    for start in _STARTS[: 1 if rehearsal.spec.framework == TORCH else None]:
        rehearsal.supply(UPSTREAM, np.ones(shape) if shape else 1.0)
        try:
            rehearsal.call(step := Step(start, "grader", (out, UPSTREAM)))
            if all(as_output(rehearsal.value_at(path)).form in NUMERIC for path in gradients):
                return rehearsal.keep(step)
            failures.append(SolutionFails("after the solution's backward pass, an input has no `grad`"))
        except SolutionFails as failure:
            failures.append(failure)
        rehearsal.restart()
    raise failures[0]
