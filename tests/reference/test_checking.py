import autograd.numpy as anp
import numpy as np
import pytest
from autograd import grad

from reference.checking import gradient_is_right

X = np.array([[0.3, -0.7, 0.1], [0.9, 0.5, -0.2]])


def noisy_loss(scale):
    rng = np.random.default_rng(0)

    def loss(x, training=True):
        return scale * anp.sum(anp.sin(3 * x) * (rng.random(x.shape) > 0.5 if training else 1))

    return loss


@pytest.mark.parametrize("scale", [1e-8, 1.0, 1e8])
def test_it_accepts_autograd_and_rejects_a_small_error_in_any_element(scale):
    loss = noisy_loss(scale)
    right = grad(loss)(X, training=False)
    assert gradient_is_right(loss, X, right)
    for index in np.ndindex(X.shape):
        for factor in (0.999, 1.001):
            wrong = right.copy()
            wrong[index] *= factor
            assert not gradient_is_right(loss, X, wrong)
