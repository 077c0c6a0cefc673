"""The kinds that make one call: `output`, and `backward`, whose results are gradients."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from msgspec import structs

from grader.kinds.losses import Forward, solution_function, through_loss
from grader.kinds.plan import Plan, Wanted
from grader.kinds.rehearsal import Rehearsal, Signature
from grader.model.call import Path, Step
from grader.values import trees

GRADS = "grads"  # a returned dict that holds outputs


def plans(rehearsal: Rehearsal) -> list[Plan]:
    has_driver, draw = rehearsal.solution.driver is not None, rehearsal.draw
    if has_driver and not hasattr(rehearsal.solution.driver, draw.call or "run"):
        raise rehearsal.recipe.error([], f"driver.py defines no `{draw.call or 'run'}`")
    step = Step(draw.call or "run", "driver") if has_driver else Step(draw.call or rehearsal.spec.names[0])
    return [one_call(rehearsal, step, _named_forward(rehearsal) if _wants_gradients(rehearsal) else None)]


def one_call(rehearsal: Rehearsal, step: Step, forward: Forward | None) -> Plan:
    """Plans a single call. Without a `forward`, gradients are checked against the loss that the call itself returns."""
    recipe, draw = rehearsal.recipe, rehearsal.draw
    if rehearsal.spec.kind != "output" and not rehearsal.gradients and not draw.outputs:
        reason = "none of these is a gradient: for an input `x`, call it `dx`, or give its name under `gradients`"
        raise recipe.error(["points"], reason)
    signature = Signature(rehearsal.function(step), skip=int(step.of == "driver"))
    arguments, upstream = list(rehearsal.arguments), None
    if forward:
        out = forward({})
        if upstream := _upstream_among(signature, arguments, is_array=np.ndim(out) > 0):
            rehearsal.supply(upstream, np.ones_like(out, float) if np.ndim(out) else 1.0)
            arguments.insert(signature.names.index(upstream), upstream)
        elif np.size(out) > 1:
            reason = f"the forward returns an array, so `{step.function}` must take `dout` first"
            raise recipe.error(["answer"], f"{reason}, or the incoming gradient under another name")
    step = structs.replace(step, named=tuple(arguments)) if step.of == "driver" else rehearsal.passing(step, arguments)

    returned = rehearsal.call(step)
    gives = rehearsal.returns or _names_for(rehearsal, returned, step)
    is_lone = len(gives) == 1 and gives[0] in rehearsal.gradients and not trees.branches(rehearsal.input_at(gives[0]))
    rehearsal.keep(structs.replace(step, lone=is_lone), returned, *gives)
    paths = {name: rehearsal.found(name, gives) for name in rehearsal.outputs if name not in rehearsal.spec.state}
    for name, path in paths.items():
        if name in rehearsal.gradients:
            rehearsal.want_gradient(name, path)
        elif draw.measured and name not in draw.expect:
            rehearsal.read(name, path, None)
        else:
            rehearsal.want_value(name, path)
    rehearsal.want_state()
    for name in draw.measured:
        rehearsal.wanted[name] = Wanted(draw.check or name, rule=draw.expect.get(name))
    if _wants_gradients(rehearsal) and not forward:
        forward = rehearsal.replay(_own_loss(rehearsal, gives))
    return replace(rehearsal.plan(forward, upstream), measured=draw.measured)


def _wants_gradients(rehearsal: Rehearsal) -> bool:
    return any(name in rehearsal.gradients for name in rehearsal.outputs)


def _named_forward(rehearsal: Rehearsal) -> Forward | None:
    if (named := rehearsal.draw.forward or rehearsal.spec.forward) is None:
        return None
    function = solution_function(rehearsal, "forward", named) if isinstance(named, str) else named
    signature = Signature(function)
    given = [name for name in rehearsal.inputs if name in signature.names or signature.takes_any_name]
    if unknown := [path[0] for path in rehearsal.gradients.values() if path[0] not in given]:
        raise rehearsal.recipe.error(["inputs"], f"the forward has no parameter `{unknown[0]}`")
    inputs = {name: rehearsal.inputs[name] for name in given}

    def forward(changes: dict[Path, Any]) -> Any:
        result = function(**trees.replaced(inputs, changes))
        return result[0] if isinstance(result, tuple) else result  # what follows is a cache

    return through_loss(rehearsal, forward, [name for name in rehearsal.inputs if name not in given])


def _upstream_among(signature: Signature, arguments: list[str], is_array: bool) -> str | None:
    """The parameter that takes the incoming gradient: `dout`, or else the first that matches no input."""
    if "dout" in signature.names:
        return "dout"
    has_room = len(signature.positional if is_array else signature.required) > len(arguments)
    has_room |= signature.takes_any_name and (is_array or not set(signature.required) <= set(arguments))
    return next((name for name in signature.positional if name not in arguments), None) if has_room else None


def _names_for(rehearsal: Rehearsal, returned: Any, step: Step) -> tuple[str, ...]:
    """Names what the call returns: a tuple of outputs, a dict of them, or a mixture such as `loss, grads`."""
    is_some = rehearsal.draw.mode and set(rehearsal.outputs) <= set(rehearsal.checks)
    names = [each for each in (rehearsal.checks if is_some else rehearsal.outputs) if each not in rehearsal.spec.state]
    if isinstance(returned, Mapping) and step.of != "driver" and len(names) == 1 and names[0] in returned:
        return (GRADS,) if names[0] in rehearsal.gradients else tuple(names)
    if not isinstance(returned, tuple):
        return tuple(names)
    tables = [item if isinstance(item, Mapping) and not item.keys().isdisjoint(names) else None for item in returned]
    rest = [name for name in names if not any(table and name in table for table in tables)]
    if len(rest) < len(names):
        labels = iter([GRADS, *(f"{GRADS}{i}" for i in range(2, len(tables) + 1))])
        return tuple(next(labels) if table else (rest or ["_"]).pop(0) for table in tables)
    if 1 < len(names) != len(returned):
        reason = (
            f"the solution returns {len(returned)} values, and these are {len(names)}. Name its results in `returns`"
        )
        raise rehearsal.recipe.error(["points"], reason)
    return tuple(names)


def _own_loss(rehearsal: Rehearsal, gives: tuple[str, ...]) -> Path:
    for name in (name for name in gives if name not in rehearsal.gradients):
        if isinstance(value := rehearsal.value_at((name,)), float | np.ndarray | np.floating) and np.size(value) == 1:
            return (name,)
    reason = "the field `forward` is missing. It names the solution's function whose slopes the gradients are"
    raise rehearsal.recipe.error([], reason)
