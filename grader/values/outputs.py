"""Reading an Output, and comparing it with what was expected. Needs no numpy, so a pass is quick."""

import json
import math
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from grader.model.key import Expected
from grader.model.observation import Output

NUMERIC = ("float64", "float32", "bool")


def floats(data: bytes) -> Sequence[float]:
    return memoryview(data).cast("d")


def plain(output: Output) -> Any:
    """A flat list of numbers, or the data, or None."""
    if output.form in NUMERIC:
        return list(floats(output.data))
    try:
        return json.loads(output.text) if output.form == "plain" else None
    except (ValueError, RecursionError):
        return None


def shape_fits(got: Output, expected: Expected) -> bool:
    wanted = expected.value.shape
    return got.shape == wanted or (not expected.exact_shape and len(wanted) < 2 and got.shape == (1, *wanted))


def tolerance_for(got: Output, expected: Expected) -> bytes:
    return expected.tolerance32 if got.form == "float32" else expected.tolerance


def agrees(got: Output | None, expected: Expected) -> bool:
    """Whether an output is what was expected. Every comparison is written so that NaN fails it."""
    if expected.rule == "shown":
        return True
    if got is None:
        return False
    if expected.rule == "order":
        return broken_order(got, expected) is None
    if expected.rule == "equal":
        return got.form == "plain" and plain(got) == plain(expected.value)
    if got.form not in NUMERIC or not shape_fits(got, expected):
        return False
    values, wanted = floats(got.data), floats(expected.value.data)
    if expected.rule == "below":
        return all(-math.inf < value < bound for value, bound in zip(values, wanted, strict=True))
    for value, right, tolerance in zip(values, wanted, floats(tolerance_for(got, expected)), strict=True):
        if not abs(value - right) <= tolerance:
            return False
    return True


class Flaw(NamedTuple):
    """What is wrong with an order."""

    kind: Literal["no-list", "stranger", "repeated", "missing", "reversed"]
    items: tuple[Any, ...] = ()


def broken_order(got: Output, expected: Expected) -> Flaw | None:
    items, members = plain(got), plain(expected.value)
    if len(got.shape) > 1 or not isinstance(items, list) or not all(isinstance(i, str | int | float) for i in items):
        return Flaw("no-list")
    position: dict[Any, int] = {}
    for i, item in enumerate(items):
        if item not in members:
            return Flaw("stranger")
        if position.setdefault(item, i) != i:
            return Flaw("repeated", (item,))
    for member in members:
        if member not in position:
            return Flaw("missing", (member,))
    for first, second in expected.before:
        if position[first] > position[second]:
            return Flaw("reversed", (first, second))
    return None
