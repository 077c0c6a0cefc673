"""47 families of right gradients and 26 of wrong ones. A family is a layer and a way to draw its inputs."""

from collections.abc import Callable
from typing import Any

import numpy as np

from benchmarks.gradcheck import layers as on
from benchmarks.gradcheck.layers import Function, Layer, elementwise

Draw = Callable[[np.random.Generator], list[Any]]
Family = tuple[Layer, Draw]


def normal(*shapes: tuple[int, ...], scale: float = 1.0, dtype: Any = np.float64) -> Draw:
    return lambda rng: [(scale * rng.normal(size=shape)).astype(dtype) for shape in shapes]


def between(low: float, high: float, signed: bool = False) -> Draw:
    """Spread evenly over the orders of magnitude."""
    return lambda rng: [np.exp(rng.uniform(np.log(low), np.log(high), 6)) * (rng.choice([-1, 1], 6) if signed else 1)]


def with_element(value: float) -> Draw:
    return lambda rng: [np.append(rng.normal(size=5), [value, -value])]


def tied(gap: float) -> Draw:
    def draw(rng: np.random.Generator) -> list[Any]:
        x = rng.normal(size=(3, 4))
        x[:, 1] = x.max(axis=1) + 1
        x[:, 3] = x[:, 1] - gap
        return [x]

    return draw


def spoiled(layer: Layer, change: Function, which: int = 0) -> Layer:
    """`change(gradient, dout, *inputs)` replaces one gradient."""

    def backward(dout: Any, *inputs: Any) -> Any:
        grads = list(layer.backward(dout, *inputs))
        grads[which] = change(grads[which], dout, *inputs)
        return tuple(grads)

    return Layer(layer.forward, backward)


def times(layer: Layer, factor: float, which: int = 0) -> Layer:
    return spoiled(layer, lambda grad, *rest: grad * factor, which)


def upstream(layer: Layer, change: Function) -> Layer:
    return Layer(layer.forward, lambda dout, *inputs: layer.backward(change(dout), *inputs))


def _one_element(factor: float) -> Layer:
    return spoiled(on.TANH, lambda grad, *rest: grad * np.where(np.arange(grad.size) == 4321, factor, 1))


def _confident(rng: np.random.Generator) -> list[Any]:
    return [rng.normal(size=(3, 4)) + 15 * np.eye(3, 4)]


def _net_on_kinks(rng: np.random.Generator) -> list[Any]:
    W1, b1, W2, b2 = NET(rng)
    W1[:, 0] = b1[0] = 0
    return [W1, b1, W2, b2]


F32 = np.float32
LINEAR_SHAPES, NET_SHAPES, NORM_SHAPES = ((3, 4), (4, 5), (5,)), ((4, 5), (5,), (5, 3), (3,)), ((5, 3), (3,), (3,))
ROW, TABLE, LINEAR, NET = normal((6,)), normal((3, 4)), normal(*LINEAR_SHAPES), normal(*NET_SHAPES)
SQUARE = normal((3, 3), (3, 3), (3,))
RECIPROCAL = elementwise(lambda x: 1 / x, lambda x: -1 / x**2)
SQRT = elementwise(np.sqrt, lambda x: 0.5 / np.sqrt(x))

RIGHT: dict[str, Family] = {
    "linear": (on.LINEAR, LINEAR),
    "tanh": (on.TANH, ROW),
    "softmax": (on.SOFTMAX, TABLE),
    "cross-entropy": (on.CROSS_ENTROPY, TABLE),
    "layer norm": (on.LAYERNORM, TABLE),
    "batch norm": (on.BATCHNORM, normal(*NORM_SHAPES)),
    "two-layer net": (on.network(0.1), NET),
    "30-step chain": (on.CHAIN, ROW),
    "10,000 elements": (on.TANH, normal((10_000,))),
    "relu 1e-4 from its kink": (on.RELU, with_element(1e-4)),
    "relu 1e-7 from its kink": (on.RELU, with_element(1e-7)),
    "abs 1e-9 from its kink": (on.ABS, with_element(1e-9)),
    "clip 1e-6 from its kink": (on.CLIP, with_element(1 + 1e-6)),
    "max 1e-6 from a tie": (on.MAX_FIRST, tied(1e-6)),
    "relu at 0, slope 0": (on.RELU, with_element(0)),
    "relu at 0, slope 1": (elementwise(on.RELU.forward, lambda x: x >= 0), with_element(0)),
    "abs at 0": (on.ABS, with_element(0)),
    "clip at its edge": (on.CLIP, with_element(1)),
    "tie, first takes all": (on.MAX_FIRST, tied(0)),
    "tie, shared": (on.MAX_SHARED, tied(0)),
    "net on kinks": (on.network(0.1), _net_on_kinks),
    "saturated tanh": (on.TANH, between(4, 8, signed=True)),
    "saturated sigmoid": (on.SIGMOID, between(8, 14, signed=True)),
    "confident cross-entropy": (on.CROSS_ENTROPY, _confident),
    "dead relu": (on.RELU, lambda rng: [-np.abs(rng.normal(size=6)) - 0.1]),
    "sum of a softmax": (Layer(lambda x: on.softmax(x).sum(), lambda dout, x: (np.zeros_like(x),)), TABLE),
    "linear at 1e-6": (on.LINEAR, normal(*LINEAR_SHAPES, scale=1e-6)),
    "linear at 1e6": (on.LINEAR, normal(*LINEAR_SHAPES, scale=1e6)),
    "cube at 1e-6": (on.CUBE, normal((6,), scale=1e-6)),
    "cube at 1e6": (on.CUBE, normal((6,), scale=1e6)),
    "loss offset 1e4": (on.offset(on.SQUARES, 1e4), ROW),
    "loss offset 1e7": (on.offset(on.SQUARES, 1e7), ROW),
    "loss offset 1e10": (on.offset(on.SQUARES, 1e10), ROW),
    "log near 0": (on.LOG, between(1e-8, 1)),
    "sqrt near 0": (SQRT, between(1e-8, 1)),
    "1/x near 0": (RECIPROCAL, between(1e-6, 1, signed=True)),
    "float32 linear": (on.LINEAR, normal(*LINEAR_SHAPES, dtype=F32)),
    "float32 tanh": (on.TANH, normal((6,), dtype=F32)),
    "float32 softmax": (on.SOFTMAX, normal((3, 4), dtype=F32)),
    "float32 cross-entropy": (on.CROSS_ENTROPY, normal((3, 4), dtype=F32)),
    "float32 layer norm": (on.LAYERNORM, normal((3, 4), dtype=F32)),
    "float32 net": (on.network(0.1), normal(*NET_SHAPES, dtype=F32)),
    "float32 saturated tanh": (on.TANH, lambda rng: [between(5, 9, signed=True)(rng)[0].astype(F32)]),
    "float32 returned as float64": (
        Layer(on.softmax, lambda dout, x: (on.SOFTMAX.backward(F32(dout), F32(x))[0].astype(float),)),
        TABLE,
    ),
    "guarded log": (elementwise(np.log, lambda x: 1 / (x + 1e-12)), between(1e-5, 1)),
    "guarded sqrt": (elementwise(np.sqrt, lambda x: 0.5 / (np.sqrt(x) + 1e-12)), between(1e-5, 1)),
    "guarded 1/x": (elementwise(RECIPROCAL.forward, lambda x: -1 / (x**2 + 1e-12)), between(2e-3, 1, signed=True)),
}

WRONG: dict[str, Family] = {
    "sign": (times(on.LINEAR, -1, 1), LINEAR),
    "factor 2": (times(on.SQUARES, 0.5), ROW),
    "1/N dropped": (times(on.CROSS_ENTROPY, 3), TABLE),
    "transposed": (spoiled(on.LINEAR, lambda grad, *rest: grad.T, 1), SQUARE),
    "overwritten": (spoiled(on.LINEAR, lambda grad, dout, *rest: dout[-1], 2), LINEAR),
    "wrong for negatives": (elementwise(np.abs, np.ones_like), with_element(0.5)),
    "softmax diagonal only": (elementwise(on.softmax, lambda x: on.softmax(x) * (1 - on.softmax(x))), TABLE),
    "NaN": (elementwise(np.abs, lambda x: np.sqrt(x) / np.sqrt(x)), with_element(0.5)),
    "every tie takes all": (on.maximum(lambda mask: mask), tied(0)),
    "upstream ignored": (upstream(on.SQUARES, np.ones_like), ROW),
    "upstream's absolute value": (upstream(on.SQUARES, np.abs), ROW),
    "upstream reversed": (upstream(on.TANH, lambda dout: dout[::-1]), ROW),
    "N - 1 for N": (
        Layer(on.LAYERNORM.forward, lambda d, x: on.layernorm_backward(d, x, count_less=1)),
        normal((2, 50)),
    ),
    "L2 of 1e-3 dropped": (on.network(1e-3, 0), NET),
    "L2 of 1e-6 dropped": (on.network(1e-6, 0), NET),
    "eps misplaced": (Layer(on.LAYERNORM.forward, lambda d, x: on.layernorm_backward(d, x, eps_inside=False)), TABLE),
    "off by 1e-3": (times(on.TANH, 1 + 1e-3), ROW),
    "off by 1e-4": (times(on.SOFTMAX, 1 + 1e-4), TABLE),
    "off by 1e-5": (times(on.LINEAR, 1 + 1e-5), LINEAR),
    "1 of 10,000 zeroed": (_one_element(0), normal((10_000,), scale=0.5)),
    "1 of 10,000 off by 1%": (_one_element(1.01), normal((10_000,), scale=0.5)),
    "tiny, doubled": (times(on.CUBE, 2), normal((6,), scale=1e-6)),
    "tiny, dropped": (times(on.TANH, 0), between(6, 9, signed=True)),
    "tiny, wrong sign": (times(on.CROSS_ENTROPY, -1), _confident),
    "1% off beneath an offset of 1e7": (times(on.offset(on.SQUARES, 1e7), 1.01), ROW),
    "float32, off by 1e-3": (times(on.TANH, 1.001), normal((6,), dtype=F32)),
}
