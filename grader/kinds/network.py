"""The kind `network`: an object with one method that returns the gradients of all its parameters."""

from grader.kinds.function import one_call
from grader.kinds.layer import construct, methods
from grader.kinds.losses import Forward, through_loss
from grader.kinds.plan import Plan
from grader.kinds.rehearsal import Rehearsal, Signature
from grader.model.call import Step
from grader.sandbox.inside.steps import OBJECT

OUT = "$out"


def plans(rehearsal: Rehearsal) -> list[Plan]:
    construct(rehearsal)
    forward = _forward(rehearsal, rehearsal.spec.forward) if rehearsal.spec.forward else None
    return [one_call(rehearsal, methods(rehearsal, "loss")[0], forward)]


def _forward(rehearsal: Rehearsal, method: str) -> Forward:
    """The forward pass for a method that returns no loss, such as `backprop(x, y)`. Only the solution runs it."""
    if not hasattr(rehearsal.live.variables[OBJECT], method):
        raise rehearsal.recipe.error(["forward"], f"the solution's object has no method `{method}`")
    step = Step(method, "object")
    signature, arguments = Signature(rehearsal.function(step)), rehearsal.arguments
    has_all = set(signature.required) <= set(arguments)
    given = [name for name in arguments if name in signature.names] if has_all else arguments[: len(signature.required)]
    returned = rehearsal.call(step := rehearsal.passing(step, given))
    rehearsal.keep(step, returned, OUT, *["_"] * (len(returned) - 1 if isinstance(returned, tuple) else 0))
    forward = rehearsal.replay((OUT,))
    rehearsal.steps.pop()
    rehearsal.restart()
    return through_loss(rehearsal, forward, [name for name in arguments if name not in given])
