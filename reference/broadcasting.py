"""Broadcasting uses one number many times, so on the way back its gradients are summed."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]


def unbroadcast(dout: Array, shape: tuple[int, ...]) -> Array:
    """The gradient of an array of this shape, given the gradient of what it was broadcast to."""
    added = tuple(range(dout.ndim - len(shape)))  # shapes line up on the right, so new axes are in front
    dx: Array = dout.sum(axis=added)
    stretched = tuple(axis for axis, length in enumerate(shape) if length == 1)
    return np.asarray(dx.sum(axis=stretched, keepdims=True))


def matmul(a: Array, b: Array) -> Array:
    """a (..., N, K), b (..., K, M) → (..., N, M). The axes in front are broadcast."""
    return a @ b


def matmul_backward(dout: Array, a: Array, b: Array) -> tuple[Array, Array]:
    da = dout @ b.swapaxes(-1, -2)  # `.T` would reverse the batch axes too
    db = a.swapaxes(-1, -2) @ dout
    return unbroadcast(da, a.shape), unbroadcast(db, b.shape)
