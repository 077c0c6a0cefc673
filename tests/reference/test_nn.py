import pytest

from reference.nn import MLP, train

XOR_INPUTS = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]]
XOR_TARGETS = [-1.0, 1.0, 1.0, -1.0]


def test_parameters_are_every_weight_and_bias_once():
    parameters = MLP([2, 4, 3, 1]).parameters()
    assert len(parameters) == len(set(parameters)) == 3 * 4 + 5 * 3 + 4 * 1


def test_gradients_agree_with_finite_differences():
    model, x, h = MLP([2, 3, 2, 1], seed=1), [0.4, -0.9], 1e-6
    model(x)[0].backward()
    for p in model.parameters():
        p.data += h
        above = model(x)[0].data
        p.data -= 2 * h
        below = model(x)[0].data
        p.data += h
        assert p.grad == pytest.approx((above - below) / (2 * h), abs=1e-8)


@pytest.mark.parametrize("seed", range(3))
def test_hidden_layer_learns_xor(seed):
    model = MLP([2, 6, 1], seed)
    losses = train(model, XOR_INPUTS, XOR_TARGETS, rate=0.15, steps=200)
    assert losses[-1] < 0.01
    assert [model(x)[0].data for x in XOR_INPUTS] == pytest.approx(XOR_TARGETS, abs=0.2)


def test_linear_model_cannot_learn_xor():
    assert train(MLP([2, 1]), XOR_INPUTS, XOR_TARGETS, rate=0.15, steps=100)[-1] == pytest.approx(1)


def test_training_ignores_gradients_left_from_before():
    clean, used = MLP([2, 3, 1]), MLP([2, 3, 1])
    for p in used.parameters():
        p.grad = 100.0
    assert train(used, XOR_INPUTS, XOR_TARGETS, 0.1, 3) == train(clean, XOR_INPUTS, XOR_TARGETS, 0.1, 3)
