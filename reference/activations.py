"""Activations work on each element alone, so each backward pass is `dout` times a slope, element by element."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]


def relu(x: Array) -> Array:
    return np.maximum(x, 0)


def relu_backward(dout: Array, x: Array) -> Array:
    return dout * (x > 0)  # at exactly 0 there is no slope, and 0 is the usual choice


def tanh(x: Array) -> Array:
    return np.tanh(x)


def tanh_backward(dout: Array, x: Array) -> Array:
    return dout * (1 - tanh(x) ** 2)


def sigmoid(x: Array) -> Array:
    out: Array = 1 / (1 + np.exp(-x))
    return out


def sigmoid_backward(dout: Array, x: Array) -> Array:
    out = sigmoid(x)  # the slope is simplest in terms of the output
    return dout * out * (1 - out)


def silu(x: Array) -> Array:
    return x * sigmoid(x)


def silu_backward(dout: Array, x: Array) -> Array:
    gate = sigmoid(x)
    through_gate = x * gate * (1 - gate)  # x is used twice: as a factor, and inside the gate
    return dout * (gate + through_gate)
