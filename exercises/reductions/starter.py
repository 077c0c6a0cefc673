import numpy as np


def sum_backward(dout, x, axis):
    """dx for out = np.sum(x, axis=axis)."""
    # TODO: send each element of dout back to the elements of x that went into it.
    raise NotImplementedError


def mean_backward(dout, x, axis):
    """dx for out = np.mean(x, axis=axis)."""
    # TODO
    raise NotImplementedError


def max_backward(dout, x, axis):
    """dx for out = np.max(x, axis=axis)."""
    # TODO
    raise NotImplementedError
