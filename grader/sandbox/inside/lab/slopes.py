"""The true gradients of the student's own forward values, measured by nudging each when it is set."""

import ast
import contextlib
import itertools
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np

from .. import wire
from .code import Splice, Spot
from .fingerprints import Fingerprint, weights
from .runner import Call, Runner
from .tracing import Event

NUDGED = "__nudged__"  # a global that the edited code reads
NUDGE = 1e-6
MAX_NUDGED = 16  # variables


class Slopes:
    def __init__(self, runner: Runner, call: Call, value: str, events: Sequence[Event]):
        """`value` names the forward pass's output, and `events` are a trace of the call."""
        self._runner, self._call, self._value, self._events = runner, call, value, events

    @cached_property
    def fingerprints(self) -> list[tuple[Event, Fingerprint]]:
        """Each event with its gradient's fingerprint, which is the loss's slope along the fingerprint's weights."""
        found = []
        once = (e for e in self._events if e.is_new and len(e.prints) == 1 and is_set_once(e, self._events))
        unmoved = 0
        for event in (each for each in itertools.islice(once, MAX_NUDGED) if _expression_of(each.spot)):
            with self._nudging(event.spot) as slope_along:
                slope = slope_along(weights(size := event.prints[0][0]))
            if slope:
                unmoved = 0
                found.append((event, (size, slope)))
            elif slope is not None and (unmoved := unmoved + 1) == 3:  # the forward pass is over
                break
        return found

    def gradient(self, event: Event) -> np.ndarray[Any, Any]:
        """The whole of it, for an event whose value is an array."""
        with self._nudging(event.spot) as slope_along:
            slopes = [slope_along(each) or 0.0 for each in np.eye(event.value.size)]
        return np.reshape(slopes, event.value.shape)

    @contextlib.contextmanager
    def _nudging(self, spot: Spot) -> Iterator[Callable[[Any], float | None]]:
        """Gives a function for the loss's slope as the spot's value moves in a direction, or None if it has none."""
        unit, expression = spot.unit, _expression_of(spot)
        upstream = (self._call.get("upstream") or {}).get("value", 1.0)
        assert expression

        def slope_along(direction: Any) -> float | None:
            ends = []
            for step in (NUDGE, -NUDGE):
                unit.text.scope[NUDGED] = partial(_nudged, step * direction)
                ends.append(wire.numbers_of((self._runner.outputs(self._call) or {}).get(self._value)))
            del unit.text.scope[NUDGED]
            with contextlib.suppress(TypeError, ValueError):
                return float(np.sum((ends[0] - ends[1]) * upstream) / (2 * NUDGE))
            return None

        with unit.edited(Splice(*unit.text.span(expression), f"{NUDGED}({unit.text.of(expression)})")):
            yield slope_along


def is_set_once(event: Event, events: Sequence[Event]) -> bool:
    """Whether it gives a variable of a function its value, on a line that runs only once."""
    spot = event.spot
    return bool(spot.variable and spot.unit.functions) and not any(e.spot is spot and e is not event for e in events)


def _expression_of(spot: Spot) -> ast.expr | None:
    found = spot.node.value if isinstance(spot.node, ast.Assign) else spot.node
    return found if isinstance(found, ast.expr) else None


def _nudged(by: Any, value: Any) -> Any:
    if hasattr(type(value), "new_tensor"):  # torch's
        return value + value.new_tensor(by).reshape(value.shape)
    return value + by.reshape(np.shape(value))[()]
