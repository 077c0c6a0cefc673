"""The functions that the families are made of, each with its right backward pass."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from reference import layers, normalization, two_layer

Function = Callable[..., Any]


@dataclass(frozen=True)
class Layer:
    forward: Function
    backward: Function


def elementwise(function: Function, slope: Function) -> Layer:
    return Layer(function, lambda dout, x: (dout * slope(x),))


def softmax(x: Any) -> Any:
    exps = np.exp(x - x.max(axis=-1, keepdims=True))
    return exps / exps.sum(axis=-1, keepdims=True)


def sigmoid(x: Any) -> Any:
    return 1 / (1 + np.exp(-x))


def _softmax_backward(dout: Any, x: Any) -> Any:
    p = softmax(x)
    return (p * (dout - (dout * p).sum(axis=-1, keepdims=True)),)


def _cross_entropy_backward(dout: Any, x: Any) -> Any:
    """The true class of row n is n."""
    return (dout * (softmax(x) - np.eye(*x.shape, dtype=x.dtype)) / len(x),)


def layernorm_backward(dout: Any, x: Any, eps_inside: bool = True, count_less: int = 0) -> Any:
    variance, n = x.var(axis=-1, keepdims=True), x.shape[-1] - count_less
    std = np.sqrt(variance + 1e-5) if eps_inside else np.sqrt(variance) + 1e-5
    xhat = (x - x.mean(axis=-1, keepdims=True)) / std
    return ((dout - dout.mean(axis=-1, keepdims=True) - xhat * (dout * xhat).sum(axis=-1, keepdims=True) / n) / std,)


def network(reg: float, reg_in_backward: float | None = None) -> Layer:
    def run(weight: float, W1: Any, b1: Any, W2: Any, b2: Any) -> Any:
        params = {"W1": W1, "b1": b1, "W2": W2, "b2": b2}
        return two_layer.loss_and_grads(params, _BATCH, np.arange(len(_BATCH)) % len(b2), weight)

    def backward(dout: Any, *inputs: Any) -> Any:
        grads = run(reg if reg_in_backward is None else reg_in_backward, *inputs)[1]
        return tuple((dout * grads[name]).astype(inputs[0].dtype) for name in ("W1", "b1", "W2", "b2"))

    return Layer(lambda *inputs: run(reg, *inputs)[0], backward)


def _chain(x: Any) -> Any:
    for _ in range(30):
        x = x + 0.1 * np.sin(x)
    return x


def _chain_backward(dout: Any, x: Any) -> Any:
    for _ in range(30):
        dout, x = dout * (1 + 0.1 * np.cos(x)), x + 0.1 * np.sin(x)
    return (dout,)


def maximum(shares: Function) -> Layer:
    """`shares` turns the mask of a row's maxima into each one's share of the gradient."""
    return Layer(lambda x: x.max(axis=1), lambda dout, x: (dout[:, None] * shares(x == x.max(axis=1, keepdims=True)),))


def offset(layer: Layer, constant: float) -> Layer:
    return Layer(lambda *inputs: layer.forward(*inputs) + constant, layer.backward)


_BATCH = np.random.default_rng(0).normal(size=(5, 4))

LINEAR = Layer(layers.linear, layers.linear_backward)
TANH = elementwise(np.tanh, lambda x: 1 - np.tanh(x) ** 2)
SIGMOID = elementwise(sigmoid, lambda x: sigmoid(x) * (1 - sigmoid(x)))
RELU = elementwise(lambda x: np.maximum(x, 0), lambda x: x > 0)
ABS = elementwise(np.abs, np.sign)
CLIP = elementwise(lambda x: np.clip(x, -1, 1), lambda x: np.abs(x) < 1)
LOG = elementwise(np.log, lambda x: 1 / x)
CUBE = elementwise(lambda x: x**3, lambda x: 3 * x**2)
SQUARES = Layer(lambda x: np.sum(x**2), lambda dout, x: (2 * dout * x,))
SOFTMAX = Layer(softmax, _softmax_backward)
CROSS_ENTROPY = Layer(lambda x: -np.log(softmax(x).diagonal()).mean(), _cross_entropy_backward)
LAYERNORM = Layer(
    lambda x: (x - x.mean(axis=-1, keepdims=True)) / np.sqrt(x.var(axis=-1, keepdims=True) + 1e-5), layernorm_backward
)
BATCHNORM = Layer(
    lambda *inputs: normalization.batchnorm_forward(inputs[0], inputs[1], inputs[2], 1e-5)[0],
    lambda dout, x, g, b: normalization.batchnorm_backward(dout, normalization.batchnorm_forward(x, g, b, 1e-5)[1]),
)
CHAIN = Layer(_chain, _chain_backward)
MAX_FIRST = maximum(lambda mask: mask & (mask.cumsum(axis=1) == 1))
MAX_SHARED = maximum(lambda mask: mask / mask.sum(axis=1, keepdims=True))
