import numpy as np


def reshape_backward(dout, x, shape):
    """dx for out = x.reshape(shape)."""
    # TODO: put each gradient back where its number came from.
    raise NotImplementedError


def permute_backward(dout, x, axes):
    """dx for out = x.transpose(axes)."""
    # TODO
    raise NotImplementedError


def split_heads_backward(dout, x, heads):
    """dx for out = x.reshape(len(x), heads, -1).swapaxes(0, 1)."""
    # TODO
    raise NotImplementedError
