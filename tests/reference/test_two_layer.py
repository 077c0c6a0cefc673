import autograd.numpy as anp
import numpy as np
import pytest
from autograd import value_and_grad
from numpy.testing import assert_allclose

from reference.two_layer import initial_params, loss_and_grads, predict, train

REG = 0.3


@pytest.fixture
def problem():
    rng = np.random.default_rng(0)
    params = {name: rng.normal(size=value.shape) for name, value in initial_params(3, 5, 4).items()}
    return params, rng.normal(size=(6, 3)), rng.integers(4, size=6)


def test_loss_and_gradients_agree_with_autograd(problem):
    params, x, y = problem

    def witness(p):
        exps = anp.exp(anp.maximum(x @ p["W1"] + p["b1"], 0) @ p["W2"] + p["b2"])
        data = -anp.mean(anp.log(exps[np.arange(6), y] / anp.sum(exps, axis=1)))
        return data + REG / 2 * (anp.sum(p["W1"] ** 2) + anp.sum(p["W2"] ** 2))

    loss, grads = loss_and_grads(params, x, y, REG)
    expected_loss, expected = value_and_grad(witness)(params)
    assert loss == pytest.approx(expected_loss)
    assert grads.keys() == expected.keys()
    for name in expected:
        assert_allclose(grads[name], expected[name], rtol=1e-9, strict=True)


@pytest.mark.parametrize("name", ["W1", "b1", "W2", "b2"])
def test_gradients_agree_with_finite_differences(problem, name):
    params, x, y = problem
    nudges = 1e-6 * np.eye(params[name].size).reshape(-1, *params[name].shape)

    def loss(nudge):
        return loss_and_grads(params | {name: params[name] + nudge}, x, y, REG)[0]

    slopes = [(loss(nudge) - loss(-nudge)) / 2e-6 for nudge in nudges]
    assert_allclose(loss_and_grads(params, x, y, REG)[1][name].ravel(), slopes, atol=1e-8)


def test_large_scores_do_not_overflow(problem):
    params, x, y = problem
    raised = loss_and_grads(params | {"b2": params["b2"] + 1000}, x, y, REG)[0]
    assert raised == pytest.approx(loss_and_grads(params, x, y, REG)[0])


def test_it_learns_exclusive_or_which_no_straight_line_separates():
    points = np.random.default_rng(0).uniform(-1, 1, (400, 2))
    labels = (points[:, 0] * points[:, 1] > 0).astype(int)
    params, losses = train(initial_params(2, 16, 2), points[:200], labels[:200], reg=0.0, rate=0.5, steps=500)
    assert len(losses) == 500
    assert losses[-1] < losses[0] / 5
    assert np.mean(predict(params, points[200:]) == labels[200:]) > 0.93
