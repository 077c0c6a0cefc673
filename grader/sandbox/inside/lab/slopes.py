"""The true gradients of the student's own forward values, measured by nudging each when it is set."""

import ast
import contextlib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from .. import wire
from .code import Splice
from .fingerprints import weights
from .runner import Call, Runner
from .tracing import Event

NUDGED = "__nudged__"
NUDGE = 1e-6
MAX_NUDGED = 16


def slopes(runner: Runner, call: Call, value: str, events: Sequence[Event]) -> Iterator[tuple[int, int, float]]:
    """Each event with its gradient's fingerprint, which is the loss's slope along the fingerprint's weights."""
    upstream = (call.get("upstream") or {}).get("value", 1.0)
    runs = Counter(event.spot for event in events)
    once = [e for e in events if e.is_new and runs[e.spot] == 1 and e.spot.variable and len(e.prints) == 1]
    unmoved = 0
    for event in once[:MAX_NUDGED]:
        unit, node = event.spot.unit, event.spot.node
        expression = node.value if isinstance(node, ast.Assign) else node
        if not isinstance(expression, ast.expr) or not unit.functions:
            continue
        ends, scope = [], unit.text.scope
        with unit.edited(Splice(*unit.text.span(expression), f"{NUDGED}({unit.text.of(expression)})")):
            for step in (NUDGE, -NUDGE):
                scope[NUDGED] = partial(_nudged, step * weights(event.prints[0][0]))
                ends.append(wire.numbers_of((runner.outputs(call) or {}).get(value)))
            del scope[NUDGED]
        with contextlib.suppress(TypeError, ValueError):
            if slope := float(np.sum((ends[0] - ends[1]) * upstream) / (2 * NUDGE)):
                unmoved = 0
                yield event.number, event.prints[0][0], slope
            elif (unmoved := unmoved + 1) == 3:  # the forward pass is over
                return


def _nudged(by: Any, value: Any) -> Any:
    if hasattr(type(value), "new_tensor"):  # torch's
        return value + value.new_tensor(by).reshape(value.shape)
    return value + by.reshape(np.shape(value))[()]
