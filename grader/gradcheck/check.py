"""A verdict on a backward pass whose inputs and gradients are plain lists of arrays, in the caller's process."""

import copy
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np

from grader.gradcheck.differences import measure
from grader.gradcheck.estimate import Estimate, block_probes, element_probes, estimate, tie_probe
from grader.gradcheck.probing import Array, Probe, ProbedFunction, upstream_pair

ONE_BY_ONE = 256  # up to this many elements, each gets a probe of its own
HALF_PRECISION = 4e-3  # of the largest gradient


class Verdict(NamedTuple):
    verdict: Literal["right", "wrong", "undecided"]
    message: str  # with `{}` for the input's name
    input: int | None = None
    element: tuple[int, ...] | None = None
    yours: float | None = None
    expected: float | None = None


def check_arrays(
    forward: Callable[..., Any], backward: Callable[..., Sequence[Any]], inputs: Sequence[Any], rng: np.random.Generator
) -> Verdict:
    """`backward(dout, *inputs)` returns one gradient for each input."""
    value = np.asarray(forward(*copy.deepcopy(inputs)))
    if value.dtype.kind not in "fiub":
        raise TypeError("forward must return an array or a number, or (out, cache)")
    if not np.isfinite(value).all():
        return Verdict("undecided", "forward is not finite at these inputs")
    if not np.array_equal(value, forward(*copy.deepcopy(inputs))):
        return Verdict("undecided", "forward gave two results for the same inputs: fix its randomness")

    dtype = np.float32 if value.dtype in (np.float16, np.float32) else np.float64
    upstreams = [np.asarray(dout, dtype) for dout in upstream_pair(rng, value.shape)]
    answers = [backward(dout.copy()[()], *copy.deepcopy(inputs)) for dout in upstreams]
    varied = [i for i in range(len(inputs)) if is_varied(forward, inputs, i, answers[0][i])]
    if not varied:
        raise ValueError("there is no floating-point input to differentiate")
    for i in varied:
        for answer in answers:
            if (flaw := _flaw(i, answer[i], np.shape(inputs[i]))) is not None:
                return flaw

    def at(*values: Array) -> Any:
        moved = dict(zip(varied, values, strict=True))
        return forward(*(moved[i][()] if i in moved else copy.deepcopy(x) for i, x in enumerate(inputs)))

    function = ProbedFunction(at, [np.asarray(inputs[i]) for i in varied], upstreams, rng)
    groups = [
        [*(element_probes(n, x) if x.size <= ONE_BY_ONE else block_probes(n, x, rng)), tie_probe(n, x)]
        for n, x in enumerate(function.inputs)
    ]
    verdicts = [
        _compare(function, found, i, [np.asarray(answer[i]) for answer in answers], np.asarray(inputs[i]))
        for i, found in zip(varied, estimate(function, groups), strict=True)
    ]
    for i in (i for i, each in enumerate(answers[0]) if i not in varied and each is not None and np.any(each)):
        verdicts.append(Verdict("undecided", "{} cannot be varied, so the gradient given for it was not checked", i))
    return min(verdicts, key=lambda check: ["wrong", "undecided", "right"].index(check.verdict))


def is_varied(forward: Callable[..., Any], inputs: Sequence[Any], i: int, gradient: Any) -> bool:
    """Whether to check the gradient of input `i`.

    Integers count, as in `check_gradient(f, df, 3)`, but labels do not.
    """
    x = np.asarray(inputs[i])
    if x.size == 0 or x.dtype.kind not in "fiu":
        return False
    if x.dtype.kind == "f":  # a lone number without a gradient is a setting
        return gradient is not None or x.ndim > 0
    if gradient is None:
        return False
    try:
        forward(*copy.deepcopy([*inputs[:i], x.astype(np.float64)[()], *inputs[i + 1 :]]))
    except (IndexError, TypeError):
        return False
    return True


def _flaw(i: int, gradient: Any, shape: tuple[int, ...]) -> Verdict | None:
    """What is wrong with a gradient before its numbers are compared."""
    array = np.asarray(gradient)
    if array.dtype.kind not in "fiub":
        what = "None" if gradient is None else "not made of real numbers"
        return Verdict("wrong", f"the gradient of {{}} is {what}", i)
    if array.shape != shape:
        return Verdict("wrong", f"the gradient of {{}} has shape {array.shape}, not {shape}", i)
    if not np.isfinite(array).all():
        index = tuple(int(n) for n in np.argwhere(~np.isfinite(array))[0])
        message = f"the gradient of {_element(index)} is {array[index]}"
        return Verdict("wrong", message, i, index, float(array[index]))
    return None


def _compare(function: ProbedFunction, found: Estimate, i: int, gradients: list[Array], x: Array) -> Verdict:
    dtypes = (gradients[0].dtype, x.dtype)
    precision = "float32" if np.float32 in dtypes or np.float16 in dtypes else "float64"
    flat = np.array([g.ravel() for g in gradients], dtype=np.float64)
    claimed = np.array([flat[:, probe.indices] @ probe.direction for probe in found.probes])
    tolerance = found.tolerance(precision) + (HALF_PRECISION * found.scale() if np.float16 in dtypes else 0)
    excess = np.abs(claimed - found.slopes.slope) / np.maximum(tolerance, 1e-300)
    smooth = np.where(found.slopes.jump.any(axis=1, keepdims=True), 0, np.nan_to_num(excess))
    if x.size <= ONE_BY_ONE and not found.slopes.jump.any() and not _slopes_add_up(found, tolerance):
        smooth[:-1] = 0  # a tie of three, as in a median, is a kink that no one element's probe can see
    if smooth.max() > 1:
        rows = smooth[:-1] if smooth[:-1].max() > 1 else smooth
        row, column = np.unravel_index(rows.argmax(), rows.shape)
        return _blame(function, found.probes[int(row)], int(column), flat[column], i, x.shape)
    # The last probe is the tie probe. It can show that a gradient is wrong, but never makes the verdict undecided.
    if (excess[:-1] > 1).any():
        return Verdict("undecided", "{} lies on a kink, where there is no one slope", i)
    if found.blurred(precision, slice(-1)):
        return Verdict("undecided", "rounding in forward hides the slope along {}", i)
    if precision == "float64" and (np.abs(claimed - found.slopes.slope) > found.own_tolerance())[:-1].any():
        return Verdict(
            "undecided", "the slopes along {} differ so much in size that the small ones cannot be confirmed", i
        )
    return Verdict("right", "every gradient agrees with the measured slope")


def _slopes_add_up(found: Estimate, tolerance: Array) -> bool:
    """Whether the slope along the last probe, which moves every element, is what the elements' own slopes predict."""
    slopes, direction = found.slopes.slope, found.probes[-1].direction
    return not (np.abs(direction @ slopes[:-1] - slopes[-1]) > direction @ tolerance[:-1] + tolerance[-1]).any()


def _blame(
    function: ProbedFunction, probe: Probe, column: int, gradient: Array, i: int, shape: tuple[int, ...]
) -> Verdict:
    """Halve a failed block until one element is left."""

    def miss(part: Probe) -> float:
        slope = measure(function, [part]).slope[0, column]
        return float(abs(gradient[part.indices] @ part.direction - slope))

    while (n := len(probe.indices)) > 1:
        halves = (slice(n // 2), slice(n // 2, n))
        probe = max((Probe(probe.input, probe.indices[h], probe.direction[h]) for h in halves), key=miss)
    expected = float(measure(function, [Probe(probe.input, probe.indices, np.ones(1))]).slope[0, column])
    yours = float(gradient[probe.indices[0]])
    index = tuple(int(n) for n in np.unravel_index(probe.indices[0], shape))
    message = f"the gradient of {_element(index)} is {yours:.8g}, but the measured slope is {expected:.8g}"
    return Verdict("wrong", message, i, index, yours, expected)


def _element(index: tuple[int, ...]) -> str:
    return f"{{}} at {list(index)}" if index else "{}"
