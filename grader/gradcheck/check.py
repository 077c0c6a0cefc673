"""`grader.check_gradient`: a verdict on the caller's own backward pass, in the caller's process."""

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from grader.gradcheck.estimate import Estimate, block_probes, element_probes, estimate, tie_probe
from grader.gradcheck.ladder import measure
from grader.gradcheck.surface import Array, Probe, Surface, upstream_pair

ONE_BY_ONE = 256  # up to this many elements, each gets a probe of its own


@dataclass(frozen=True)
class GradientCheck:
    """The verdict and its reason. If one element is to blame, the other fields name it."""

    verdict: Literal["right", "wrong", "undecided"]
    message: str
    input: int | None = None
    index: tuple[int, ...] | None = None
    yours: float | None = None
    expected: float | None = None

    def __bool__(self) -> bool:
        return self.verdict == "right"

    def __str__(self) -> str:
        return f"{self.verdict}: {self.message}"


def check_gradient(
    forward: Callable[..., Any], backward: Callable[..., Any], *inputs: Any, seed: int = 0
) -> GradientCheck:
    """Check `backward(dout, *inputs)`, which returns one gradient an input, against `forward(*inputs)`.

    `forward` is given float64. An input that is not floating point (labels, an axis) is passed through,
    and its gradient may be None. The result is true only if its verdict is "right".

    >>> check_gradient(np.sin, lambda dout, x: (dout * np.cos(x),), np.arange(3.0)).verdict
    'right'
    """
    with np.errstate(all="ignore"):
        return _check(forward, backward, inputs, np.random.default_rng(seed))


def _check(
    forward: Callable[..., Any], backward: Callable[..., Any], inputs: Sequence[Any], rng: np.random.Generator
) -> GradientCheck:
    value = np.asarray(forward(*copy.deepcopy(inputs)))
    if value.dtype.kind not in "fiub":
        raise TypeError("forward must return an array or a number")
    if not np.isfinite(value).all():
        return GradientCheck("undecided", "forward is not finite at these inputs")
    if not np.array_equal(value, forward(*copy.deepcopy(inputs))):
        return GradientCheck("undecided", "forward gave two results for the same inputs: fix its randomness")

    dtype = np.float32 if value.dtype == np.float32 else np.float64
    upstreams = [np.asarray(dout, dtype) for dout in upstream_pair(rng, value.shape)]
    answers = [_gradients(backward(dout.copy()[()], *copy.deepcopy(inputs)), inputs) for dout in upstreams]
    varied = [i for i in range(len(inputs)) if _is_varied(forward, inputs, i, answers[0][i])]
    if not varied:
        raise ValueError("there is no floating-point input to differentiate")
    for i in varied:
        for answer in answers:
            if (flaw := _flaw(i, answer[i], np.shape(inputs[i]))) is not None:
                return flaw

    def at(*values: Array) -> Any:
        moved = dict(zip(varied, values, strict=True))
        return forward(*(moved[i][()] if i in moved else copy.deepcopy(x) for i, x in enumerate(inputs)))

    surface = Surface(at, [np.asarray(inputs[i]) for i in varied], upstreams, rng)
    groups = [
        [*(element_probes(n, x) if x.size <= ONE_BY_ONE else block_probes(n, x, rng)), tie_probe(n, x)]
        for n, x in enumerate(surface.inputs)
    ]
    verdicts = [
        _compare(surface, found, i, [np.asarray(answer[i]) for answer in answers], np.asarray(inputs[i]))
        for i, found in zip(varied, estimate(surface, groups), strict=True)
    ]
    return min(verdicts, key=lambda check: ["wrong", "undecided", "right"].index(check.verdict))


def _gradients(returned: Any, inputs: Sequence[Any]) -> Sequence[Any]:
    if len(inputs) == 1 and not isinstance(returned, tuple | list):
        return (returned,)
    if not isinstance(returned, tuple | list) or len(returned) != len(inputs):
        raise TypeError(f"backward must return a tuple of {len(inputs)}: one gradient for each input")
    return returned


def _is_varied(forward: Callable[..., Any], inputs: Sequence[Any], i: int, gradient: Any) -> bool:
    """Whole numbers count too, as in `check_gradient(f, df, 3)`, unless they are labels or indices."""
    x = np.asarray(inputs[i])
    if x.size == 0 or x.dtype.kind not in "fiu":
        return False
    if x.dtype.kind == "f":
        return True
    if gradient is None:
        return False
    try:
        forward(*copy.deepcopy([*inputs[:i], x.astype(np.float64)[()], *inputs[i + 1 :]]))
    except (IndexError, TypeError):
        return False
    return True


def _flaw(i: int, gradient: Any, shape: tuple[int, ...]) -> GradientCheck | None:
    """What is wrong with a gradient before its numbers are compared."""
    array = np.asarray(gradient)
    if array.dtype.kind not in "fiub":
        what = "None" if gradient is None else "not made of real numbers"
        return GradientCheck("wrong", f"the gradient of input {i} is {what}", i)
    if array.shape != shape:
        return GradientCheck("wrong", f"the gradient of input {i} has shape {array.shape}, not {shape}", i)
    if not np.isfinite(array).all():
        index = tuple(int(n) for n in np.argwhere(~np.isfinite(array))[0])
        message = f"the gradient of {_element(i, index)} is {array[index]}"
        return GradientCheck("wrong", message, i, index, float(array[index]))
    return None


def _compare(surface: Surface, found: Estimate, i: int, gradients: list[Array], x: Array) -> GradientCheck:
    precision = "float32" if np.float32 in (gradients[0].dtype, x.dtype) else "float64"
    flat = np.array([g.ravel() for g in gradients], dtype=np.float64)
    claimed = np.array([flat[:, probe.indices] @ probe.direction for probe in found.probes])
    excess = np.abs(claimed - found.slopes.slope) / np.maximum(found.tolerance(precision), 1e-300)
    smooth = np.where(found.slopes.jump.any(axis=1, keepdims=True), 0, np.nan_to_num(excess))
    if smooth.max() > 1:
        rows = smooth[:-1] if smooth[:-1].max() > 1 else smooth
        row, column = np.unravel_index(rows.argmax(), rows.shape)
        return _blame(surface, found.probes[int(row)], int(column), flat[column], i, x.shape)
    # The tie probe comes last. It can convict, but it is never the reason to stay undecided.
    if (excess[:-1] > 1).any():
        return GradientCheck("undecided", f"input {i} lies on a kink, where there is no one slope", i)
    if found.blurred(precision, slice(-1)):
        return GradientCheck("undecided", f"rounding in forward hides the slope along input {i}", i)
    return GradientCheck("right", "every gradient agrees with the measured slope")


def _blame(
    surface: Surface, probe: Probe, column: int, gradient: Array, i: int, shape: tuple[int, ...]
) -> GradientCheck:
    """Halve a failed block until one element is left."""

    def miss(part: Probe) -> float:
        slope = measure(surface, [part]).slope[0, column]
        return float(abs(gradient[part.indices] @ part.direction - slope))

    while (n := len(probe.indices)) > 1:
        halves = (slice(n // 2), slice(n // 2, n))
        probe = max((Probe(probe.input, probe.indices[h], probe.direction[h]) for h in halves), key=miss)
    expected = float(measure(surface, [Probe(probe.input, probe.indices, np.ones(1))]).slope[0, column])
    yours = float(gradient[probe.indices[0]])
    index = tuple(int(n) for n in np.unravel_index(probe.indices[0], shape))
    message = f"the gradient of {_element(i, index)} is {yours:.8g}, but the measured slope is {expected:.8g}"
    return GradientCheck("wrong", message, i, index, yours, expected)


def _element(i: int, index: tuple[int, ...]) -> str:
    return f"input {i} at {list(index)}" if index else f"input {i}"
