import numpy as np


def dropout_forward(x, p, training, rng):
    """Return (out, cache). p is the probability of dropping an element, and rng is a np.random.Generator."""
    # TODO: in training, drop elements at random and scale up the rest.
    raise NotImplementedError


def dropout_backward(dout, cache):
    """Return dx."""
    # TODO
    raise NotImplementedError
