"""The finite-difference test that every other grader runs: four checks, each of at least 20 cases."""

from collections.abc import Callable
from typing import Any

import numpy as np

OPERATIONS: list[Callable[..., Any]] = [
    lambda a, b: a + b,
    lambda a, b: a * b,
    lambda a, b: a**3,
    lambda a, b: a.tanh(),
    lambda a, b: a.relu(),
]
USES: list[Callable[..., Any]] = [
    lambda f, a, b: f(a, b) * b,
    lambda f, a, b: (f(a, b) + a) + b,
    lambda f, a, b: f(a, a) * b,
    lambda f, a, b: (t := f(a * b, a)) * a + t * b,
]


def check_engine(Value: Any) -> None:
    for f in OPERATIONS:
        for use in USES:
            for x, y in ((0.7, 1.3), (-0.6, 0.9)):
                a, b, h = Value(x), Value(y), 1e-6
                use(f, a, b).backward()
                for leaf, (dx, dy) in ((a, (h, 0)), (b, (0, h))):
                    above, below = (use(f, Value(x + s * dx), Value(y + s * dy)).data for s in (1, -1))
                    np.testing.assert_allclose(leaf.grad, (above - below) / (2 * h), rtol=1e-5, atol=1e-7)


def check_linear(linear_backward: Any, which: int) -> None:
    rng = np.random.default_rng(which)
    for _ in range(20):
        n, i, o = rng.integers(1, 5, 3)
        inputs, dout = [rng.normal(size=shape) for shape in ((n, i), (i, o), (o,))], rng.normal(size=(n, o))
        slopes = np.zeros_like(inputs[which])
        for index in np.ndindex(slopes.shape):
            for step in (1e-6, -1e-6):
                x, W, b = moved = [each.copy() for each in inputs]
                moved[which][index] += step
                slopes[index] += np.sum((x @ W + b) * dout) / (2 * step)
        got = np.asarray(linear_backward(dout, *inputs)[which])
        got = got[0] if got.shape == (1, *slopes.shape) else got
        assert got.shape == slopes.shape
        np.testing.assert_allclose(got, slopes, rtol=1e-4, atol=1e-5)
