"""The interface between the key builder and the kinds of exercise, and the table of all kinds."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Protocol

from grader.course.recipe import Recipe
from grader.kinds import engine, function, layer, network, operation, pair, plan, shapes, step
from grader.kinds.draws import Draw, Drawer
from grader.kinds.rehearsal import Rehearsal, rehearsed
from grader.kinds.trusted import Trusted
from grader.model import exercise
from grader.model.key import Case

TWINS = 3


class Kind(Protocol):
    def draws(self, recipe: Recipe, drawer: Drawer, fresh: bool) -> Iterable[dict[str, Any]]:
        """The default inputs, for an exercise without a cases.py."""

    def cases(self, recipe: Recipe, draw: Draw, drawer: Drawer, solution: Trusted, fresh: bool) -> list[Case]:
        """The cases for one draw. Raises oracle.Redraw if the draw is not fair."""

    def can_nudge(self, case: Case) -> bool:
        """Whether a case with gradients also returns its forward value, so that its slope can be measured."""

    def twinned(self, with_gradients: list[Case]) -> list[Case]:
        """The cases to repeat, to detect finite differences."""


@dataclass(frozen=True)
class _InSteps:
    """A kind whose call is a list of steps. Such kinds differ only in how they plan the steps."""

    plans: Callable[[Rehearsal], list[plan.Plan]]

    def draws(self, recipe: Recipe, drawer: Drawer, fresh: bool) -> Iterable[dict[str, Any]]:
        return shapes.draws(recipe, drawer)

    def cases(self, recipe: Recipe, draw: Draw, drawer: Drawer, solution: Trusted, fresh: bool) -> list[Case]:
        plans = rehearsed(self.plans, recipe, draw, drawer, solution)
        return [case for each in plans for case in plan.cases(each, recipe, draw, drawer, solution)]

    def can_nudge(self, case: Case) -> bool:
        return not all(each.wrt for each in case.expected.values())

    def twinned(self, with_gradients: list[Case]) -> list[Case]:
        return with_gradients[-TWINS:]


KINDS: dict[exercise.Kind, Kind] = {
    "output": _InSteps(function.plans),
    "backward": _InSteps(function.plans),
    "pair": _InSteps(pair.plans),
    "layer": _InSteps(layer.plans),
    "network": _InSteps(network.plans),
    "step": _InSteps(step.plans),
    "operation": _InSteps(operation.plans),
    "torch": _InSteps(operation.plans),
    "engine": engine,
}
