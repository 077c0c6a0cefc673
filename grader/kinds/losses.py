"""The loss that turns a network's output into one number, where the backward pass starts from the targets."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from grader.course.yaml_file import suggestion
from grader.kinds.rehearsal import Rehearsal, Signature
from grader.model.call import Path
from grader.values import trees

Forward = Callable[[dict[Path, Any]], Any]

# For a solution that never computes its loss. Each is summed over all the elements.
BUILT_IN: dict[str, Callable[..., Any]] = {
    "half-squared-error": lambda out, target: np.sum((out - target) ** 2) / 2,
    "binary-cross-entropy": lambda out, target: -np.sum(target * np.log(out) + (1 - target) * np.log(1 - out)),
}


def solution_function(rehearsal: Rehearsal, field: str, name: str) -> Any:
    try:
        return reduce(getattr, name.split("."), rehearsal.drawer.solution)
    except AttributeError:
        hint = suggestion(name, [*vars(rehearsal.drawer.solution), *(BUILT_IN if field == "loss" else ())])
        raise rehearsal.recipe.error([field], f"the solution defines no `{name}`.{hint}") from None


def through_loss(rehearsal: Rehearsal, forward: Forward, unused: list[str]) -> Forward:
    """Wraps `forward` in the exercise's `loss`, if it has one.

    The loss gets the output first. Its other arguments are inputs of the same name, or else the `unused` inputs in
    order.
    """
    if not (name := rehearsal.spec.loss):
        return forward
    loss = BUILT_IN.get(name) or solution_function(rehearsal, "loss", name)
    signature, spare = Signature(loss), [each for each in unused if each not in Signature(loss).names]
    wanted = [each for each in signature.positional[1:] if each in rehearsal.inputs or each in signature.required]
    if len([each for each in wanted if each not in rehearsal.inputs]) > len(spare):
        raise rehearsal.recipe.error(["loss"], f"it takes {', '.join(wanted)} after the output: list those in `inputs`")
    sources = {each: each if each in rehearsal.inputs else spare.pop(0) for each in wanted}

    def value(changes: dict[Path, Any]) -> Any:
        inputs = trees.replaced(rehearsal.inputs, changes)
        return loss(forward(changes), **{parameter: inputs[source] for parameter, source in sources.items()})

    return value
