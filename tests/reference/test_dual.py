import autograd
import autograd.numpy as anp
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from reference.dual import Dual, jacobian, sweeps


def function(m, xs):
    a, b, c = xs
    return [a * b * a + c, m.tanh(a / b) * c]


@given(st.lists(st.floats(0.3, 2) | st.floats(-2, -0.3), min_size=3, max_size=3))
def test_jacobian_agrees_with_finite_differences_and_autograd(xs):
    def plain(point):
        return anp.array(function(anp, point))

    found = jacobian(lambda duals: function(Dual, duals), xs)
    columns = [(plain(xs + step) - plain(xs - step)) / 2e-6 for step in 1e-6 * np.eye(3)]
    np.testing.assert_allclose(found, np.transpose(columns), rtol=1e-5, atol=1e-7)
    np.testing.assert_allclose(found, autograd.jacobian(plain)(np.array(xs)), rtol=1e-9, atol=1e-12)


def test_one_sweep_for_each_input():
    tangents = []

    def recorded(duals):
        tangents.append([each.tangent for each in duals])
        return function(Dual, duals)

    jacobian(recorded, [1.0, 2.0, 3.0])
    assert tangents == np.eye(3).tolist()
    assert sweeps(n_inputs=3, n_outputs=2) == (len(tangents), 2)
