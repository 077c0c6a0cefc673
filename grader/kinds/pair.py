"""The kind `pair`: a forward pass, and then a backward pass with the forward's own cache."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from msgspec import structs

from grader.course.yaml_file import suggestion
from grader.kinds import dropout
from grader.kinds.function import GRADS
from grader.kinds.losses import through_loss
from grader.kinds.plan import Plan
from grader.kinds.rehearsal import Rehearsal, Signature, gradient_names
from grader.model.call import Path, Step
from grader.sandbox.inside.steps import OBJECT
from grader.values import trees

CACHE = "$cache"


def plans(rehearsal: Rehearsal) -> list[Plan]:
    forward, backward = rehearsal.spec.names
    return two_passes(rehearsal, Step(forward), Step(backward))


def two_passes(rehearsal: Rehearsal, forward: Step, backward: Step) -> list[Plan]:
    is_random = rehearsal.spec.dropout is not None and not rehearsal.draw.mode
    if is_random and not dropout.enlarge(rehearsal):
        return []
    out, ahead, behind = name_of_value(rehearsal), *(Signature(rehearsal.function(s)) for s in (forward, backward))
    # Targets go to the loss or the backward pass, and not to the forward.
    has_all = set(ahead.required) <= set(rehearsal.arguments) and not ahead.takes_any_name and ahead.names
    given = [name for name in rehearsal.arguments if name in ahead.names or not has_all]
    for name in (name for name in rehearsal.arguments if name in behind.names and name in given):
        if isinstance(rehearsal.inputs[name], np.ndarray):  # the forward may work in place
            rehearsal.add(Step("copy", "grader", (name,)), f"${name}")

    returned = rehearsal.call(forward := rehearsal.passing(forward, given))
    if isinstance(returned, tuple) and len(returned) != 2:
        raise rehearsal.recipe.error(["answer"], f"`{forward.function}` must return its output, or (output, cache)")
    rehearsal.keep(forward, returned, *((out, CACHE) if isinstance(returned, tuple) else (out,)))
    want_out(rehearsal, out)
    if not (gradients := [name for name in rehearsal.outputs if name in rehearsal.gradients]):
        return [rehearsal.plan()]
    value = None if is_random else rehearsal.replay((out,))
    alone = rehearsal.forward_alone()

    takes, upstream = _backward_arguments(rehearsal, behind, out)
    result = rehearsal.value_at((out,))
    if upstream:
        rehearsal.supply(upstream, np.ones(np.shape(result)) if np.ndim(result) else 1.0)
    elif np.size(result) > 1 and not rehearsal.spec.loss:
        reason = f"`{backward.function}` takes no incoming gradient, so give the `loss` that its gradients belong to"
        raise rehearsal.recipe.error([], reason)
    returned = rehearsal.call(backward := structs.replace(backward, takes=takes))
    gives = rehearsal.returns or _names_for(rehearsal, returned, [*forward.takes, *forward.named], gradients)
    rehearsal.keep(structs.replace(backward, lone=isinstance(returned, np.ndarray)), returned, *gives)
    for name in gradients:
        rehearsal.want_gradient(name, gradient_path(rehearsal, name, gives))
    if value is None:
        return dropout.plans(rehearsal, alone, out, upstream)
    unused = [name for name in rehearsal.arguments if name not in given]
    return [*alone, rehearsal.plan(through_loss(rehearsal, value, unused), upstream)]


def name_of_value(rehearsal: Rehearsal) -> str:
    """The one output that is no gradient and no state is the forward's value, whatever it is called."""
    others = {*rehearsal.gradients, *rehearsal.spec.state}
    values = [name for name in rehearsal.outputs if name not in others]
    if len(values) > 1:
        name = next(each for each in reversed(values) if each not in ("out", "loss"))
        hint = suggestion(name, [f"d{each}" for each in rehearsal.leaves])
        reason = f"`{name}` is the gradient of no input.{hint} If it is one, say of which under `gradients`"
        raise rehearsal.recipe.error(["points", name], reason)
    return values[0] if values else "out"


def want_out(rehearsal: Rehearsal, out: str) -> None:
    """Asks for the forward's value. Even if it earns no points, it helps to explain wrong gradients."""
    rehearsal.want_value(out, (out,))
    if out not in rehearsal.outputs:
        rehearsal.wanted = {name: replace(each, check=out, marked=False) for name, each in rehearsal.wanted.items()}
    rehearsal.want_state()


def gradient_path(rehearsal: Rehearsal, name: str, gives: tuple[str, ...]) -> Path:
    """Finds a gradient in the backward's result or in the object: `self.dW`, `self.grads["W"]` or `self.W.grad`."""
    wrt = rehearsal.gradients[name]
    itself = (OBJECT, *wrt)
    for spelling in (name, *gradient_names(wrt[-1])):
        if isinstance(spelling, str) and (path := rehearsal.find(spelling, [*gives, OBJECT], avoid=itself)):
            return path
    if gives == (GRADS,) and len(wrt) == 1 and trees.branches(rehearsal.inputs[str(wrt[0])]):
        return (GRADS,)
    if wrt[0] in rehearsal.parameters and rehearsal.value_at((*itself, "grad")) is not None:
        return (*itself, "grad")
    return rehearsal.found(name, gives)


def _backward_arguments(rehearsal: Rehearsal, signature: Signature, out: str) -> tuple[tuple[str, ...], str | None]:
    """The variables that it takes, and the upstream's name.

    A parameter named after an input gets that input. The others get the upstream and then the cache; or, where a
    `loss` takes the upstream's place, the output and then the cache.
    """
    variables, has_loss = rehearsal.live.variables, rehearsal.spec.loss is not None
    names = [name for name in signature.positional if name in signature.required or name in rehearsal.arguments]
    is_usual = len(names) == 2 and CACHE in variables and not has_loss
    free = [name for name in names if is_usual or name not in rehearsal.arguments]
    meant = {name: f"${name}" if f"${name}" in variables else name for name in names if name not in free}
    if CACHE in variables and free:
        meant[cache := next((name for name in free if "cache" in name.lower()), free[-1])] = CACHE
        free.remove(cache)
    if len(free) > 1:
        reason = (
            f"the backward pass takes {', '.join(free)}. One may be the incoming gradient; list the rest in `inputs`"
        )
        raise rehearsal.recipe.error(["answer"], reason)
    upstream = None
    if free and not has_loss:
        upstream = free[0] if free[0] not in {*variables, *rehearsal.outputs} else "dout"
    meant |= dict.fromkeys(free, upstream or out)
    return tuple(meant[name] for name in names), upstream


def _names_for(rehearsal: Rehearsal, returned: Any, arguments: list[str], gradients: list[str]) -> tuple[str, ...]:
    """Names what the backward pass returns: gradients in the order of the forward's arguments, or a dict of them."""
    if returned is None:
        return ()
    if isinstance(returned, Mapping):
        return (GRADS,)
    checks = {path[0]: name for name, path in rehearsal.gradients.items() if len(path) == 1}
    inputs, everything = rehearsal.inputs, [*arguments, *rehearsal.parameters]
    real = [n for n in everything if n in checks or any(_is_real_array(leaf.value) for leaf in trees.walk(inputs[n]))]
    of_arguments = [name for name in real if name in arguments]
    count = len(returned) if isinstance(returned, tuple | list) else 1
    for order in (of_arguments, real, [name for name in real if name in checks], arguments):
        if len(order) == count or (len(order) == 1 and isinstance(returned, list)):
            return tuple(checks.get(name, f"d{name}") for name in order)
    if count == 1 and of_arguments:  # a loss has no gradient for its targets
        return (checks.get(of_arguments[0], f"d{of_arguments[0]}"),)
    reason = (
        f"the solution's backward pass returns {count} values. Name them in `returns`, such as [{gradients[0]}, ...]"
    )
    raise rehearsal.recipe.error([], reason)


def _is_real_array(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.dtype.kind == "f"
