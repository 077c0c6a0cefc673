import numpy as np


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def relu_backward(dout, x):
    """dx for out = np.maximum(x, 0)."""
    # TODO: let the gradient through where the unit was on.
    raise NotImplementedError


def tanh_backward(dout, x):
    """dx for out = np.tanh(x)."""
    # TODO
    raise NotImplementedError


def sigmoid_backward(dout, x):
    """dx for out = sigmoid(x)."""
    # TODO
    raise NotImplementedError


def silu_backward(dout, x):
    """dx for out = x * sigmoid(x)."""
    # TODO
    raise NotImplementedError
