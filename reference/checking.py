"""Checking a gradient against the function itself."""

from collections.abc import Callable
from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]


def gradient_is_right(loss: Callable[..., float], x: Array, claimed: Array) -> bool:
    """Whether `claimed` is the gradient of `loss` at x."""
    step = 1e-5  # much larger and the curve bends within it; much smaller and rounding swamps it
    measured = np.zeros_like(x)
    for index in np.ndindex(x.shape):
        nudge = np.zeros_like(x)
        nudge[index] = step
        # With dropout on, two calls would differ by chance and not by the nudge.
        above, below = loss(x + nudge, training=False), loss(x - nudge, training=False)
        measured[index] = (above - below) / (2 * step)
    size = np.abs(measured).max() + np.abs(claimed).max()  # an error is large only beside the gradient
    return bool(np.abs(measured - claimed).max() <= 1e-5 * size)
