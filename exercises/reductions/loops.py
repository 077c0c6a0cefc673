from typing import Any

import numpy as np


def groups(x: Any, axis: int | None) -> Any:
    """A row for each output: the flat positions of the elements that went into it."""
    positions = np.arange(x.size).reshape(x.shape)
    return positions.reshape(1, -1) if axis is None else np.moveaxis(positions, axis, -1).reshape(-1, x.shape[axis])


def sum_backward(dout: Any, x: Any, axis: int | None) -> Any:
    dx = np.zeros(x.shape)
    for group, gradient in zip(groups(x, axis), dout.flat, strict=True):
        dx.flat[group] = gradient
    return dx


def mean_backward(dout: Any, x: Any, axis: int | None) -> Any:
    return sum_backward(dout, x, axis) / groups(x, axis).shape[1]


def max_backward(dout: Any, x: Any, axis: int | None) -> Any:
    dx = np.zeros(x.shape)
    for group, gradient in zip(groups(x, axis), dout.flat, strict=True):
        dx.flat[group[np.argmax(x.flat[group])]] = gradient  # the first winner takes it all
    return dx
