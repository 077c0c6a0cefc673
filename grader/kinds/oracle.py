"""Expected values. Gradients come from finite differences of the forward, never from the solution's backward."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from msgspec import structs

from grader.gradcheck.estimate import RTOL, element_probes, estimate
from grader.gradcheck.surface import Array, Surface
from grader.kinds.arrays import as_array
from grader.kinds.draws import Rule
from grader.kinds.outputs import NUMERIC, agrees, floats
from grader.kinds.trusted import Trusted, as_output
from grader.model.key import Case, Expected
from grader.model.observation import Output, Result
from grader.sandbox.inside import wire

MAX_ELEMENTS = 2000  # in the inputs of one case: each costs about a dozen forward calls
FLOOR = 1e-13


class Redraw(Exception):
    """This draw would not be fair, or would prove nothing. The message is for the author."""


def gradients(
    forward: Callable[..., Any],
    inputs: dict[str, Any],
    upstreams: Sequence[Array],
    rng: np.random.Generator,
    may_be_flat: bool = False,
) -> list[dict[str, Expected]]:
    """For each upstream gradient, the expected gradient of each input. The caller fills in the check."""
    if sum(np.size(x) for x in inputs.values()) > MAX_ELEMENTS:
        raise Redraw(f"its inputs hold more than {MAX_ELEMENTS} numbers")
    surface = Surface(forward, list(inputs.values()), upstreams, rng)
    if not np.isfinite(surface.centre).all():
        raise Redraw("the forward is not finite there (draw inputs inside its domain in a cases.py)")
    found = estimate(surface, [element_probes(i, x) for i, x in enumerate(surface.inputs)])
    overall = np.max([each.largest for each in found], axis=0)
    # A lone number has no tensor to lend it a scale, and may be small only because its paths cancel.
    found = [replace(each, largest=overall) if len(each.probes) == 1 else each for each in found]
    if any(each.slopes.jump.any() for each in found):
        raise Redraw("it lies on a kink")
    if not overall.all() and not may_be_flat:
        raise Redraw("every slope is zero, so an answer of all zeros would pass")
    if any(each.blurred("float64") for each in found):
        raise Redraw("rounding in the forward hides its slopes")

    expected: list[dict[str, Expected]] = [{} for _ in upstreams]
    for (name, x), each in zip(inputs.items(), found, strict=True):
        slope = np.where(np.abs(each.slopes.slope) > each.slopes.error + each.noise, each.slopes.slope, 0)
        tight = each.tolerance("float64") + FLOOR
        # Capped, or a wrong answer could buy itself room by casting to float32.
        loose = np.maximum(tight, np.minimum(each.tolerance("float32"), 1e-3 * each.largest))
        # One float64 factor turns float32 arithmetic into a float64 result, so its rounding is always allowed for.
        tight = np.minimum(loose, each.tolerance("float64", rounded_in="float32") + FLOOR)
        for k, by_input in enumerate(expected):
            value = as_output(slope[:, k].reshape(np.shape(x)))
            by_input[name] = Expected("", value, "close", tight[:, k].tobytes(), loose[:, k].tobytes(), name)
    return expected


def value(check: str, right: Output, rule: Rule | None = None, least_scale: float = 0.0) -> Expected:
    """What is expected of an output that is no gradient: the solution's result, unless a rule says otherwise."""
    rule = rule or Rule()
    right = right if rule.value is None else as_output(rule.value)
    if right.form == "other":
        raise Redraw(f"the solution returns {right.text}; have driver.py turn it into numbers, text or lists")
    if rule.shown:
        return Expected(check, right, "shown")
    if rule.below is not None:
        return Expected(check, as_output(np.full(right.shape, rule.below)), "below")
    if rule.order is not None:
        return Expected(check, right, "order", before=tuple(rule.order))
    if right.form not in NUMERIC:
        return Expected(check, right, "equal")
    size = np.abs(as_array(right)).ravel()
    if not np.isfinite(size).all():
        raise Redraw("the solution's result is not finite")
    scale = size + max(size.max(initial=0), least_scale)
    tight, loose = (max(rule.tolerance or 0, RTOL[precision]) * scale + FLOOR for precision in RTOL)
    return Expected(check, right, "close", tight.tobytes(), loose.tobytes())


def solved(solution: Trusted, request: str, measured: tuple[str, ...] = ()) -> Result:
    result = solution.run(request, measured)
    if result.raised:
        raise Redraw(f"the solution raises {result.raised.type}: {result.raised.message}")
    return result


def require_comfort(case: Case, solution: Trusted) -> None:
    """The solution must pass with room to spare, which catches what fools the error bars."""
    outputs = solved(solution, case.request, case.measured).outputs
    for name, expected in case.expected.items():
        quarter = (np.array(floats(expected.tolerance)) / 4).tobytes()
        if not agrees(outputs.get(name), structs.replace(expected, tolerance=quarter)):
            against = "the slope of the forward" if expected.wrt else "what is expected"
            raise Redraw(f"the solution's `{name}` does not agree with {against}")


def suits_float32(case: Case, solution: Trusted) -> bool:
    """Whether an answer that works in float32 would pass as well, by a wide margin."""
    request = wire.decode(case.request)
    for name, x in request["inputs"].items():
        if isinstance(x, np.ndarray) and x.dtype.kind == "f":
            request["inputs"][name] = x.astype(np.float32)
    outputs = solution.run(wire.encode(request)).outputs
    return all(
        (np.abs(as_array(got) - as_array(e.value)).ravel() <= np.array(floats(e.tolerance32)) / 10).all()
        for name, e in case.expected.items()
        if e.wrt and (got := outputs.get(name)) and got.form in NUMERIC and got.shape == e.value.shape
    )
