"""The kind `layer`: an object with a forward and a backward method, and parameters as its attributes."""

from grader.kinds.pair import two_passes
from grader.kinds.plan import Plan
from grader.kinds.rehearsal import Rehearsal
from grader.model.call import Step
from grader.sandbox.inside.steps import OBJECT


def plans(rehearsal: Rehearsal) -> list[Plan]:
    construct(rehearsal)
    return two_passes(rehearsal, *methods(rehearsal, "forward", "backward"))


def construct(rehearsal: Rehearsal) -> None:
    """Makes the object from `init`, and puts the drawn `parameters` in it."""
    rehearsal.add(rehearsal.passing(Step(rehearsal.spec.names[0]), rehearsal.init), OBJECT)
    for name in rehearsal.parameters:
        if not hasattr(rehearsal.live.variables[OBJECT], name):
            raise rehearsal.recipe.error(["parameters", name], "the solution's object has no attribute of this name")
    if rehearsal.parameters:
        rehearsal.add(Step("assign", "grader", (OBJECT,), tuple(rehearsal.parameters)))


def methods(rehearsal: Rehearsal, *usual: str) -> list[Step]:
    given = rehearsal.spec.methods
    if len(names := (given,) if isinstance(given, str) else given or usual) != len(usual):
        raise rehearsal.recipe.error(["methods"], f"give as many as these, which they replace: {', '.join(usual)}")
    return [Step(name, "object") for name in names]
