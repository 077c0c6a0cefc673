"""A reduction gathers many numbers into one, so on the way back one gradient is spread over many.

`axis` is as in numpy: a position, which may be negative, or None for all the axes.
"""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]


def spread(reduced: Array, x: Array, axis: int | None) -> Array:
    """Puts back the axis that a reduction of x took away, and repeats each number along it."""
    if axis is not None:
        reduced = np.expand_dims(reduced, axis)
    return np.broadcast_to(reduced, x.shape).copy()


def sum_backward(dout: Array, x: Array, axis: int | None) -> Array:
    return spread(dout, x, axis)  # each element has a slope of 1


def mean_backward(dout: Array, x: Array, axis: int | None) -> Array:
    count = x.size if axis is None else x.shape[axis]
    return spread(dout, x, axis) / count


def max_backward(dout: Array, x: Array, axis: int | None) -> Array:
    winners = x == x.max(axis=axis, keepdims=True)
    share: Array = winners / winners.sum(axis=axis, keepdims=True)  # a tie splits the gradient
    return share * spread(dout, x, axis)
