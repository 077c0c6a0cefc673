"""Every hand-derived backward pass against the `autograd` package, on forward passes written again for it."""

import autograd.numpy as anp
import numpy as np
import pytest
from autograd import grad
from numpy.testing import assert_allclose

from reference import (
    activations,
    broadcasting,
    dropout,
    layers,
    losses,
    normalization,
    rearranging,
    reductions,
    residual,
    sequences,
    windows,
)


def arrays(*shapes):
    rng = np.random.default_rng(1)
    return [rng.normal(size=shape) for shape in shapes]


def assert_gradients(witness, backward, inputs, *settings):
    """Returns the witness's output, for comparing with the reference's own forward pass."""
    out = witness(*inputs, *settings)
    dout = np.asarray(np.random.default_rng(2).normal(size=np.shape(out)))
    expected = grad(lambda values: anp.sum(dout * witness(*values, *settings)))(inputs)
    found = backward(dout, *inputs, *settings)
    for got, right in zip(found if isinstance(found, tuple) else [found], expected, strict=True):
        assert np.shape(got) == right.shape
        assert_allclose(got, right, rtol=1e-9, atol=1e-11)
    return out


def test_a_slightly_wrong_rule_is_noticed():
    with pytest.raises(AssertionError):
        assert_gradients(lambda x: x**2, lambda dout, x: dout * 2.000001 * x, arrays(3))


@pytest.mark.parametrize(
    ("name", "witness"),
    [
        ("relu", lambda x: (x + anp.abs(x)) / 2),
        ("tanh", anp.tanh),
        ("sigmoid", lambda x: (1 + anp.tanh(x / 2)) / 2),
        ("silu", lambda x: x / (1 + anp.exp(-x))),
    ],
)
def test_activations(name, witness):
    inputs = arrays((2, 3, 4))
    out = assert_gradients(witness, getattr(activations, f"{name}_backward"), inputs)
    assert_allclose(getattr(activations, name)(*inputs), out)


def test_linear():
    inputs = arrays((2, 3), (3, 4), 4)
    out = assert_gradients(lambda x, W, b: anp.dot(x, W) + b, layers.linear_backward, inputs)
    assert_allclose(layers.linear(*inputs), out)


@pytest.mark.parametrize("shape", [(), (1,), (4,), (3, 1), (2, 1, 4), (1, 3, 1), (2, 3, 4)])
def test_unbroadcast(shape):
    def backward(dout, x):
        return broadcasting.unbroadcast(dout, x.shape)

    assert_gradients(lambda x: x + np.zeros((2, 3, 4)), backward, arrays(shape))


@pytest.mark.parametrize(("left", "right"), [((), ()), ((2,), (2,)), ((2,), ()), ((), (2,)), ((3, 1), (2,))])
def test_matmul(left, right):
    def witness(a, b):
        return anp.sum(a[..., None] * b[..., None, :, :], axis=-2)

    inputs = arrays((*left, 2, 3), (*right, 3, 4))
    assert_allclose(broadcasting.matmul(*inputs), assert_gradients(witness, broadcasting.matmul_backward, inputs))


@pytest.mark.parametrize("axis", [None, 0, 1, -1])
@pytest.mark.parametrize("name", ["sum", "mean", "max"])
def test_reductions_with_and_without_ties(name, axis):
    (x,) = arrays((2, 3, 4))
    for values in (x, np.sign(x)):
        assert_gradients(getattr(anp, name), getattr(reductions, f"{name}_backward"), [values], axis)


@pytest.mark.parametrize(
    ("name", "witness", "shape", "setting"),
    [
        ("reshape", anp.reshape, (2, 3, 4), (4, -1)),
        ("permute", anp.transpose, (2, 3, 4), (1, 2, 0)),
        ("split_heads", lambda x, heads: anp.stack(anp.split(x, heads, axis=1)), (4, 6), 3),
        ("embedding", lambda table, indices: anp.dot(np.eye(4)[indices], table), (4, 2), np.array([[3, 0], [3, 3]])),
    ],
)
def test_rearranging(name, witness, shape, setting):
    inputs = arrays(shape)
    out = assert_gradients(witness, getattr(rearranging, f"{name}_backward"), inputs, setting)
    assert_allclose(getattr(rearranging, name)(*inputs, setting), out)


def test_squared_error():
    inputs = arrays((2, 3), (2, 3))
    out = assert_gradients(lambda p, t: anp.sum((p - t) ** 2) / 6, losses.squared_error_backward, inputs)
    assert losses.squared_error(*inputs) == pytest.approx(out)


def test_softmax_cross_entropy():
    def witness(scores, y):
        return -anp.mean(anp.log(anp.exp(scores[np.arange(3), y]) / anp.sum(anp.exp(scores), axis=1)))

    inputs, y = arrays((3, 4)), np.array([3, 0, 3])
    out = assert_gradients(witness, lambda dout, s, y: dout * losses.softmax_cross_entropy(s, y)[1], inputs, y)
    assert losses.softmax_cross_entropy(*inputs, y)[0] == pytest.approx(out)


def test_softmax_cross_entropy_survives_large_scores():
    loss, dscores = losses.softmax_cross_entropy(np.array([[5000.0, 4200], [-3000, -3000]]), np.array([1, 0]))
    assert loss == pytest.approx((800 + np.log(2)) / 2)
    assert_allclose(dscores, [[0.5, -0.5], [-0.25, 0.25]])


def test_dropout_drops_its_share_and_differentiates_the_mask_that_it_drew():
    (x,) = arrays((50, 80))
    out, cache = dropout.dropout_forward(x, 0.25, True, np.random.default_rng(0))
    assert np.mean(out == 0) == pytest.approx(0.25, abs=0.03)
    same = assert_gradients(lambda x: x * (out != 0) / 0.75, lambda dout, x: dropout.dropout_backward(dout, cache), [x])
    assert_allclose(out, same)


def test_dropout_does_nothing_after_training():
    x, dout = arrays(5, 5)
    out, cache = dropout.dropout_forward(x, 0.9, False, np.random.default_rng(0))
    assert_allclose([out, dropout.dropout_backward(dout, cache)], [x, dout])


@pytest.mark.parametrize(
    ("name", "shape", "axis"), [("batchnorm", (5, 4), 0), ("layernorm", (5, 4), 1), ("layernorm", (2, 3, 4), 2)]
)
def test_normalization(name, shape, axis):
    forward, backward = (getattr(normalization, f"{name}_{way}") for way in ("forward", "backward"))

    def witness(x, gamma, beta, eps):
        centred = x - anp.mean(x, axis=axis, keepdims=True)
        return gamma * centred / anp.sqrt(anp.mean(centred**2, axis=axis, keepdims=True) + eps) + beta

    inputs = arrays(shape, 4, 4)
    out = assert_gradients(witness, lambda dout, *given: backward(dout, forward(*given)[1]), inputs, 0.1)
    assert_allclose(forward(*inputs, 0.1)[0], out)


def patches(x, height, width, stride):
    """(N, C, rows, columns, height, width), by indexing where the reference slices."""
    rows = np.arange(0, x.shape[2] - height + 1, stride)[:, None, None, None] + np.arange(height)[:, None]
    columns = np.arange(0, x.shape[3] - width + 1, stride)[:, None, None] + np.arange(width)
    return x[:, :, rows, columns]


@pytest.mark.parametrize(("stride", "pad"), [(1, 0), (1, 1), (2, 0), (3, 2)])
def test_conv2d(stride, pad):
    def witness(x, w, b, stride, pad):
        padded = anp.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)], mode="constant")
        return anp.einsum("ncijuv,fcuv->nfij", patches(padded, 3, 2, stride), w) + b[:, None, None]

    inputs = arrays((2, 3, 6, 5), (4, 3, 3, 2), 4)
    out = assert_gradients(witness, windows.conv2d_backward, inputs, stride, pad)
    assert_allclose(windows.conv2d(*inputs, stride, pad), out)


@pytest.mark.parametrize(("size", "stride"), [(2, 2), (3, 1), (2, 3)])
def test_max_pool_with_and_without_ties(size, stride):
    def witness(x, size, stride):
        return anp.max(patches(x, size, size, stride), axis=(4, 5))

    (x,) = arrays((2, 3, 5, 6))
    for values in (x, np.sign(x)):
        out = assert_gradients(witness, windows.max_pool_backward, [values], size, stride)
        assert_allclose(windows.max_pool(values, size, stride), out)


def test_rnn():
    def witness(x, h0, Wx, Wh, b):
        states = [h0]
        for t in range(5):
            states.append(anp.tanh(anp.concatenate([x[t], states[t]], axis=1) @ anp.concatenate([Wx, Wh]) + b))
        return anp.stack(states[1:])

    inputs = arrays((5, 2, 3), (2, 4), (3, 4), (4, 4), 4)
    assert_allclose(sequences.rnn(*inputs), assert_gradients(witness, sequences.rnn_backward, inputs))


@pytest.mark.parametrize("mask", [np.ones((3, 4), bool), np.tri(3, 4, dtype=bool)])
def test_attention(mask):
    def witness(Q, K, V, mask):
        exps = mask * anp.exp(anp.einsum("td,sd->ts", Q, K) / 5**0.5)
        return anp.dot(exps, V) / anp.sum(exps, axis=1, keepdims=True)

    inputs = arrays((3, 5), (4, 5), (4, 2))
    out = assert_gradients(witness, sequences.attention_backward, inputs, mask)
    assert_allclose(sequences.attention(*inputs, mask), out)


def test_residual_network():
    names = ["W1", "b1", "W2", "b2", "W3", "b3"]
    *inputs, x, y = arrays((3, 4), 4, (4, 4), 4, (4, 2), 2, (5, 3), (5, 2))

    def witness(W1, b1, W2, b2, W3, b3):
        h = anp.tanh(x @ W1 + b1)
        return anp.mean((1 / (1 + anp.exp(-(h + anp.tanh(h @ W2 + b2)) @ W3 - b3)) - y) ** 2)

    loss, grads = residual.loss_and_grads(dict(zip(names, inputs, strict=True)), x, y)
    out = assert_gradients(witness, lambda dout, *_: tuple(dout * grads[name] for name in names), inputs)
    assert loss == pytest.approx(out)
