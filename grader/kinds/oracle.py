"""Expected values. Gradients come from finite differences of the forward, never from the solution's backward."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from msgspec import structs

from grader.gradcheck.estimate import RTOL, element_probes, estimate
from grader.gradcheck.probing import ProbedFunction
from grader.kinds.draws import Expectation
from grader.kinds.trusted import Trusted
from grader.model.call import Call
from grader.model.key import Case, Expected
from grader.model.observation import Output, Result
from grader.values import trees
from grader.values.arrays import Array, as_array, as_output
from grader.values.outputs import NUMERIC, agrees, floats

MAX_ELEMENTS = 2000  # in the inputs of one case: each costs about a dozen forward calls
FLOOR = 1e-13


class Redraw(Exception):
    """This draw would not be fair, or would prove nothing. The message is for the author."""


class SolutionFails(Redraw):
    """The solution raises or is wrong on this draw. If every other draw fails too, the exercise is broken."""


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
    function = ProbedFunction(forward, list(inputs.values()), upstreams, rng)
    if not np.isfinite(function.centre).all():
        raise Redraw("the forward is not finite there (draw inputs inside its domain, with `positive` or `between`)")
    found = estimate(function, [element_probes(i, x) for i, x in enumerate(function.inputs)])
    overall = np.max([each.largest for each in found], axis=0)
    # A scalar's gradient may be small only because terms cancel, so it takes its scale from the other inputs.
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
        # Capped, or a wrong answer could pass just by casting to float32.
        loose = np.maximum(tight, np.minimum(each.tolerance("float32"), 1e-3 * each.largest))
        # One float64 factor turns float32 arithmetic into a float64 result, so its rounding is always allowed for.
        tight = np.minimum(loose, each.tolerance("float64", rounded_in="float32") + FLOOR)
        for k, by_input in enumerate(expected):
            value = as_output(slope[:, k].reshape(np.shape(x)))
            by_input[name] = Expected("", value, "close", tight[:, k].tobytes(), loose[:, k].tobytes(), name)
    return expected


def value(check: str, right: Output, rule: Expectation | None = None, least_scale: float = 0.0) -> Expected:
    """What is expected of an output that is no gradient: the solution's result, unless a rule says otherwise."""
    rule = rule or Expectation()
    right = right if rule.value is None else as_output(rule.value)
    if right.form == "other":
        raise SolutionFails(
            f"the solution returns {right.text}. Pick out the numbers with `returns`, or in a driver.py"
        )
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
        raise SolutionFails("the solution's result is not finite")
    scale = size + max(size.max(initial=0), least_scale)
    tight, loose = (max(rule.tolerance or 0, RTOL[precision]) * scale + FLOOR for precision in RTOL)
    return Expected(check, right, "close", tight.tobytes(), loose.tobytes())


def widened(expected: Expected, tolerance: float | None) -> Expected:
    """With at least the exercise's own tolerance, relative to the largest element."""
    if not tolerance or expected.rule != "close":
        return expected
    least = tolerance * np.abs(as_array(expected.value)).max(initial=0)
    tight, loose = (np.maximum(floats(each), least).tobytes() for each in (expected.tolerance, expected.tolerance32))
    return structs.replace(expected, tolerance=tight, tolerance32=loose)


def solved(solution: Trusted, call: Call, measured: tuple[str, ...] = ()) -> Result:
    """Runs the solution on a call. Raises SolutionFails if it raises."""
    result = solution.run(call, measured)
    if result.raised:
        raise SolutionFails(f"the solution raises {result.raised.type}: {result.raised.message}")
    return result


def require_margin(case: Case, solution: Trusted) -> None:
    """Raises unless the solution passes within a quarter of the tolerance. This catches wrong error bars."""
    outputs = solved(solution, case.call, case.measured).outputs
    for name, expected in case.expected.items():
        quarter = (np.array(floats(expected.tolerance)) / 4).tobytes()
        if not agrees(outputs.get(name), structs.replace(expected, tolerance=quarter)):
            against = "the slope of the forward" if expected.wrt else "what is expected"
            raise SolutionFails(f"the solution's `{name}` does not agree with {against}")


def suits_float32(case: Case, solution: Trusted) -> bool:
    """Whether an answer that works in float32 would pass as well, by a wide margin."""
    if not any(each.wrt for each in case.expected.values()):
        return True
    arrays = (leaf for leaf in trees.walk(trees.arguments_of(case.call)) if isinstance(leaf.value, np.ndarray))
    singles = {path: x.astype(np.float32) for path, x in arrays if x.dtype.kind == "f"}
    outputs = solution.run(trees.with_values(case.call, singles)).outputs
    return all(
        (np.abs(as_array(got) - as_array(e.value)).ravel() <= np.array(floats(e.tolerance32)) / 10).all()
        for name, e in case.expected.items()
        if e.wrt and (got := outputs.get(name)) and got.form in NUMERIC and got.shape == e.value.shape
    )
