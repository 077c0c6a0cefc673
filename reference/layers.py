"""Layers with hand-derived backward passes.

`dout` is the gradient of the loss with respect to a layer's output. Each backward function returns the
gradients of the layer's inputs, and `dv` always has the shape of v.
"""

from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]


def linear(x: Array, W: Array, b: Array) -> Array:
    """x (N, I), W (I, O), b (O,) → (N, O)."""
    out: Array = x @ W + b
    return out


def linear_backward(dout: Array, x: Array, W: Array, b: Array) -> tuple[Array, Array, Array]:
    dx = dout @ W.T  # (N, O)(O, I): back through the transposed weights
    dW = x.T @ dout  # (I, N)(N, O): what entered, times the signal from behind, summed over the batch
    db = dout.sum(axis=0)  # every row used the same bias
    return dx, dW, db
