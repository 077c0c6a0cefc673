import autograd
import autograd.numpy as anp
import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.opcodes import Value, history


def program(m, a, b):
    """Every operation, a shared result, a branch and a loop."""
    t = m.tanh(a * b) - a
    for _ in range(3):
        t = t * t - b if a < b else m.tanh(t) * a + t
    return t


@given(st.floats(-1, 1), st.floats(-1, 1))
def test_gradients_agree_with_autograd(x, y):
    a, b = Value(x), Value(y)
    result = program(Value, a, b)
    result.backward()
    assert result.data == pytest.approx(program(anp, x, y))
    witness = anp.array(autograd.grad(program, (1, 2))(anp, x, y))
    assert [a.grad, b.grad] == pytest.approx(witness, rel=1e-9, abs=1e-10)


@pytest.mark.parametrize(("x", "y"), [(0.3, 0.8), (0.8, -0.3)])
def test_gradients_agree_with_finite_differences_on_each_branch(x, y):
    a, b, h = Value(x), Value(y), 1e-6
    program(Value, a, b).backward()
    rises = [program(anp, x + dx, y + dy) - program(anp, x - dx, y - dy) for dx, dy in ((h, 0), (0, h))]
    assert [a.grad, b.grad] == pytest.approx([rise / (2 * h) for rise in rises], rel=1e-6)


def test_history_holds_what_the_result_used_oldest_first():
    a, b, unused = Value(2.0), Value(3.0), Value(4.0)
    product = b * a
    result = product - a if a < unused else unused
    assert history(result) == [a, b, product, result]
    assert (result.op, result.inputs) == ("-", (product, a))


def test_chain_far_deeper_than_the_recursion_limit():
    x = result = Value(1.0)
    for _ in range(20_000):
        result = result + x
    result.backward()
    assert x.grad == 20_001


def test_series_of_diamonds_visits_each_node_once():
    x = result = Value(1.0)
    for _ in range(100):
        result = result * Value(1.0) + result
    result.backward()
    assert x.grad == 2.0**100
