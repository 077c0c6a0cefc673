"""The kind `step`: an optimiser takes a few steps, each with a new gradient and the state that the last one left."""

from typing import Any

import numpy as np

from grader.course.inputs import StepNumber
from grader.course.validation import described
from grader.kinds.draws import round_numbers
from grader.kinds.layer import construct, methods
from grader.kinds.plan import Plan, Wanted
from grader.kinds.rehearsal import Rehearsal, gradient_names
from grader.model.call import Path, Step
from grader.sandbox.inside.steps import OBJECT
from grader.values import trees

STEPS = 3  # the first sets the state up, the second uses it, and the third shows that the second kept it


def plans(rehearsal: Rehearsal) -> list[Plan]:
    step = Step(rehearsal.spec.names[0])
    if isinstance(rehearsal.function(step), type):
        construct(rehearsal)
        (step,) = methods(rehearsal, "step")
    step, gradients = rehearsal.passing(step, rehearsal.arguments), _gradients(rehearsal)
    entries = described(rehearsal.recipe, rehearsal.draw.mode)["inputs"].entries
    counters = [name for name, each in entries.items() if isinstance(each, StepNumber)]
    for number in range(1, (rehearsal.spec.steps or STEPS) + 1):
        changing = {name: f"{name} at step {number}" for name in (*gradients, *counters) if number > 1}
        for name, variable in changing.items():
            first = rehearsal.inputs[name]
            rehearsal.inputs[variable] = first + number - 1 if name in counters else _redrawn(rehearsal, first)
            rehearsal.supply(variable, trees.replaced(rehearsal.inputs[variable], {}))
            rehearsal.add(Step("copy", "grader", (variable,)), name)
        returned = rehearsal.call(step)
        gives = rehearsal.returns or _names_for(rehearsal, returned, step, [*gradients, *counters])
        rehearsal.keep(step, returned, *gives)
        for name in rehearsal.outputs:
            _want(rehearsal, name, rehearsal.found(name, [*gives, *rehearsal.inputs, OBJECT]), number)
    return [rehearsal.plan()]


def _gradients(rehearsal: Rehearsal) -> list[str]:
    """The arguments that are new at each step: `dw` beside `w`, `grads`, or those that `gradients` names."""
    usual = {"grad", "grads", "gradient", "gradients", *(n for x in rehearsal.inputs for n in gradient_names(x)[:-1])}
    if found := [name for name in rehearsal.arguments if name in (rehearsal.spec.gradients or usual)]:
        return found
    reason = "none of these is a gradient: for a parameter `w`, call it `dw`, or give its name under `gradients`"
    raise rehearsal.recipe.error(["inputs"], reason)


def _redrawn(rehearsal: Rehearsal, tree: Any) -> Any:
    rng, is_round = rehearsal.drawer.rng, rehearsal.draw.size and rehearsal.draw.size.round

    def like(value: Any) -> Any:
        drawn = round_numbers(rng, np.shape(value)) if is_round else np.float32(rng.normal(size=np.shape(value)))
        return np.asarray(drawn, np.float64) if isinstance(value, np.ndarray) else float(drawn)

    return trees.replaced(tree, {path: like(value) for path, value in trees.walk(tree)})


def _names_for(rehearsal: Rehearsal, returned: Any, step: Step, changing: list[str]) -> tuple[str, ...]:
    """Names what a step returns: the new parameters and state, in the order in which it takes the old ones."""
    names = [*step.takes, *step.named]
    carried = [n for n in names if n not in changing and not isinstance(rehearsal.inputs[n], int | float | str)]
    carried = carried or [name for name in names if name not in changing][:1]
    count = 0 if returned is None else len(returned) if isinstance(returned, tuple) else 1
    return (*carried, *["_"] * count)[:count]


def _want(rehearsal: Rehearsal, name: str, path: Path, number: int) -> None:
    names = {leaf.path: leaf_name for leaf_name, leaf in rehearsal.leaves.items()}
    found = list(trees.walk(rehearsal.value_at(path)))
    for below, _ in [leaf for leaf in found if isinstance(leaf.value, np.ndarray)] or found:
        whole = (*path, *below)
        moves = names.get(whole[1:] if whole[0] == OBJECT else whole) or trees.spelled((name, *below))
        wanted = Wanted(rehearsal.draw.check or name, after_step=number, moves=moves)
        rehearsal.read(f"{moves} after step {number}", rehearsal.counted_from_the_end(path, below), wanted)
