"""Inverted dropout: the survivors are scaled up in training, so that nothing need be done afterwards."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]


def dropout_forward(x: Array, p: float, training: bool, rng: np.random.Generator) -> tuple[Array, Array]:
    """Zeroes each element with probability p. The cache is what each element was multiplied by."""
    factor = np.ones_like(x)
    if training:
        kept = rng.random(x.shape) >= p
        factor = kept / (1 - p)
    return x * factor, factor


def dropout_backward(dout: Array, cache: Array) -> Array:
    return dout * cache  # once the mask is drawn, dropout is a product with constants
