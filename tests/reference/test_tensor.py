import autograd
import autograd.numpy as anp
import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import mutually_broadcastable_shapes

from reference.tensor import Tensor


def relu(m, x):
    return x.relu() if m is Tensor else m.maximum(x, 0.0)


# Each formula runs on Tensors and, given `anp` for `m`, on arrays.
FORMULAS = {
    "exp": (lambda m, a: m.exp(a), [(2, 3)]),
    "log": (lambda m, a: m.log(a * a), [(2, 3)]),
    "relu": (relu, [(3, 4)]),
    "matmul": (lambda m, a, b: a @ b, [(2, 3), (3, 4)]),
    "square matmul": (lambda m, a, b: a @ b @ a, [(3, 3), (3, 3)]),
    "stacked matmul": (lambda m, a, b: a @ b, [(2, 1, 2, 3), (4, 3, 2)]),
    "sum": (lambda m, a: m.sum(a), [(2, 3)]),
    "sum of an axis": (lambda m, a: m.sum(a, 1), [(3, 3, 3)]),
    "sum of the last axis": (lambda m, a: m.sum(a, -1), [(2, 3)]),
    "mean": (lambda m, a: m.mean(a), [(2, 3)]),
    "mean of an axis": (lambda m, a: m.mean(a, -2), [(2, 3, 4)]),
    "reshape": (lambda m, a: m.reshape(a, (3, -1)), [(2, 3, 2)]),
    "transpose": (lambda m, a: m.transpose(a, (1, 2, 0)), [(2, 2, 2)]),
    "repeated rows": (lambda m, a: a[[0, 2, 0, 0]], [(3, 2)]),
    "repeated elements": (lambda m, a: a[[0, 1, 0], [2, 2, 2]], [(2, 3)]),
    "slices": (lambda m, a: a[1:, ::-1] * a[:-1], [(3, 4)]),
    "mask": (lambda m, a: a[np.array([True, False, True])], [(3, 2)]),
    "network": (lambda m, x, w, b: m.log(m.sum(m.exp(relu(m, x @ w + b)), 1)), [(4, 3), (3, 5), (5,)]),
}


def gradients_and_measured_slopes(formula, shapes):
    rng = np.random.default_rng(0)
    arrays = [np.asarray(rng.uniform(0.5, 1.5, shape) * rng.choice([-1, 1], shape)) for shape in shapes]
    tensors = [Tensor(x) for x in arrays]
    result = formula(Tensor, *tensors)
    weights = rng.normal(size=result.data.shape)  # unequal, so that a misplaced element shows
    (result * Tensor(weights)).sum().backward()

    def loss(arrays):
        return anp.sum(formula(anp, *arrays) * weights)

    measured = [np.zeros_like(x) for x in arrays]
    for x, slopes in zip(arrays, measured, strict=True):
        for index in np.ndindex(x.shape):
            for step in (1e-6, -1e-6):
                kept = x[index]
                x[index] += step
                slopes[index] += loss(arrays) / (2 * step)
                x[index] = kept
    return [t.grad for t in tensors], measured, lambda: autograd.grad(loss)(arrays)


def assert_right(formula, shapes):
    grads, measured, by_autograd = gradients_and_measured_slopes(formula, shapes)
    for grad, slopes, witness, shape in zip(grads, measured, by_autograd(), shapes, strict=True):
        assert grad.shape == shape
        np.testing.assert_allclose(grad, slopes, rtol=1e-6, atol=1e-7)
        np.testing.assert_allclose(grad, witness, rtol=1e-10, atol=1e-12)


@pytest.mark.parametrize("name", FORMULAS)
def test_operation_agrees_with_finite_differences_and_autograd(name):
    assert_right(*FORMULAS[name])


@given(mutually_broadcastable_shapes(num_shapes=2, max_dims=3, max_side=3))
def test_arithmetic_on_any_shapes_that_broadcast(shapes):
    assert_right(lambda m, a, b: (a + b) * (a * b) - a / b - b, shapes.input_shapes)


def test_slightly_wrong_rule_is_noticed():
    def doubled(m, a):
        return Tensor(2 * a.data, (a,), lambda dz: (2.0001 * dz,)) if m is Tensor else 2 * a

    with pytest.raises(AssertionError):
        assert_right(doubled, [(2, 3)])


def test_transpose_takes_negative_axes():
    (grad,), (slopes,), _ = gradients_and_measured_slopes(lambda m, a: a.transpose((-1, 0, 1)), [(2, 2, 2)])
    np.testing.assert_allclose(grad, slopes, rtol=1e-6)


def test_chain_far_deeper_than_the_recursion_limit():
    x = result = Tensor([1.0, 2.0])
    for _ in range(3000):
        result = result + x
    result.sum().backward()
    assert x.grad.tolist() == [3001, 3001]


def test_second_backward_adds_one_more_gradient_until_zeroed():
    a = Tensor([1.0, -3.0])
    loss = (a * a).sum()
    loss.backward()
    loss.backward()
    assert a.grad.tolist() == [4, -12]
    loss.zero_grad()
    loss.backward()
    assert a.grad.tolist() == [2, -6]


def test_backward_needs_a_single_number():
    with pytest.raises(ValueError, match="single number"):
        Tensor([1.0, 2.0]).backward()


@pytest.mark.parametrize("shapes", [((2,), (2, 2)), ((2, 2), (2,))])
def test_matmul_refuses_a_vector(shapes):
    with pytest.raises(ValueError, match="reshape a vector"):
        Tensor(np.ones(shapes[0])) @ Tensor(np.ones(shapes[1]))
