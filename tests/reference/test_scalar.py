import math

import autograd
import autograd.numpy as anp
import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.scalar import Value, outputs_first

# Each formula runs on Values and, given `anp` for `m`, on plain numbers.
FORMULAS = {
    "add": lambda m, a, b: a + b,
    "sub": lambda m, a, b: a - b,
    "mul": lambda m, a, b: a * b,
    "div": lambda m, a, b: a / b,
    "neg": lambda m, a, b: -a * b,
    "pow": lambda m, a, b: a**3 * b**-2 + (a * a) ** 0.5 + b**0,
    "numbers": lambda m, a, b: (a + 3) * (b - 3) * 2 / 5,
    "reflected": lambda m, a, b: (3 + a) * (3 - b) + 3 * a + 3 / b + 3**a,
    "exp": lambda m, a, b: m.exp(a) * b,
    "log": lambda m, a, b: m.log(a * a) * b,
    "tanh": lambda m, a, b: m.tanh(a) * b,
    "sigmoid": lambda m, a, b: (a.sigmoid() if m is Value else 1 / (1 + m.exp(-a))) * b,
    "relu": lambda m, a, b: (a.relu() if m is Value else m.maximum(a, 0.0)) * b,
}
AWAY_FROM_ZERO = st.floats(0.3, 2.5) | st.floats(-2.5, -0.3)


@pytest.mark.parametrize("name", FORMULAS)
@given(AWAY_FROM_ZERO, AWAY_FROM_ZERO)
def test_operation_agrees_with_finite_differences_and_autograd(name, x, y):
    def loss(m, a, b):  # an incoming gradient other than 1, and inputs that already have a share
        return FORMULAS[name](m, a, b) * -1.5 + a * b

    a, b, h = Value(x), Value(y), 1e-6
    result = loss(Value, a, b)
    result.backward()
    measured = [(loss(anp, x + dx, y + dy) - loss(anp, x - dx, y - dy)) / (2 * h) for dx, dy in ((h, 0), (0, h))]
    assert result.data == pytest.approx(loss(anp, x, y))
    assert [a.grad, b.grad] == pytest.approx(measured, rel=1e-5, abs=1e-6)
    witness = anp.array(autograd.grad(loss, (1, 2))(anp, x, y))
    assert [a.grad, b.grad] == pytest.approx(witness, rel=1e-10, abs=1e-12)


def test_reused_value_sums_both_paths():
    a, b = Value(2.0), Value(3.0)
    loss = a * b * a
    loss.backward()
    assert (loss.data, a.grad, b.grad) == (12, 12, 4)


def test_chain_far_deeper_than_the_recursion_limit():
    x = result = Value(1.0)
    for _ in range(20_000):
        result = result + x
    result.backward()
    assert x.grad == 20_001


def test_series_of_diamonds_visits_each_node_once():
    x = result = Value(1.0)
    for _ in range(200):
        result = result + result
    result.backward()
    assert (x.grad, len(outputs_first(result))) == (2.0**200, 201)


def test_second_backward_adds_one_more_gradient_until_zeroed():
    a = Value(3.0)
    square = a * a
    loss = square * 2
    loss.backward()
    loss.backward()
    assert a.grad == 24
    loss.zero_grad()
    assert (a.grad, square.grad, loss.grad) == (0, 0, 0)
    loss.backward()
    assert a.grad == 12


@pytest.mark.parametrize("x", [-1000.0, 1000.0])
def test_saturated_activations_do_not_overflow(x):
    a = Value(x)
    loss = a.tanh() + a.sigmoid()
    loss.backward()
    assert (loss.data, a.grad) == (math.copysign(1, x) + (x > 0), 0)


def test_conventions_at_zero():
    a = Value(0.0)
    (a.relu() + a**0 + a**2).backward()
    assert a.grad == 0
