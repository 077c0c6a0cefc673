from collections import Counter

import numpy as np
import pytest

import grader
from benchmarks.gradcheck.families import RIGHT, WRONG
from benchmarks.gradcheck.run import verdicts


def test_a_seeded_sample_of_the_benchmark_meets_the_bounds():
    assert (len(RIGHT), len(WRONG)) == (47, 26)
    right, wrong = (sum(families.values(), Counter()) for families in verdicts(range(3)).values())
    assert right["wrong"] <= 0.005 * right.total()
    assert wrong["right"] <= 0.01 * wrong.total()
    assert right["undecided"] <= 0.1 * right.total()
    assert wrong["undecided"] <= 0.1 * wrong.total()


@pytest.mark.parametrize(("slope", "verdict"), [(2, "right"), (2.001, "wrong"), (-2, "wrong")])
def test_a_plain_number_is_an_input(slope, verdict):
    result = grader.check_gradient(lambda x: x**2, lambda dout, x: (dout * slope * x,), 3)
    assert result.verdict == verdict
    assert bool(result) == (verdict == "right")


def test_the_one_wrong_element_of_ten_thousand_is_named():
    x = np.random.default_rng(0).normal(size=(100, 100))
    factor = np.ones_like(x)
    factor[37, 81] = 1.01
    result = grader.check_gradient(np.sin, lambda dout, x: (dout * np.cos(x) * factor,), x)
    assert (result.verdict, result.input, result.index) == ("wrong", 0, (37, 81))
    assert result.yours / result.expected == pytest.approx(1.01)
    assert "[37, 81]" in str(result)


@pytest.mark.parametrize(
    "gradient", [None, np.array([]), np.full((2, 3), np.nan), np.ones(3), np.ones((1, 2, 3)), 1.0, "ones"]
)
def test_what_is_not_a_gradient_of_the_right_shape_is_wrong(gradient):
    assert grader.check_gradient(np.sum, lambda dout, x: (gradient,), np.ones((2, 3))).verdict == "wrong"


@pytest.mark.parametrize("of_labels", [None, np.zeros(2)])
def test_labels_are_passed_through(of_labels):
    def backward(dout, x, labels):
        return np.bincount(labels, dout, len(x)), of_labels

    assert grader.check_gradient(lambda x, labels: x[labels], backward, np.arange(3.0), np.array([2, 2]))


def test_two_kinks_that_would_cancel_do_not_convict_a_right_answer():
    def backward(dout, x):
        return (dout * (np.abs(x) < 1),)

    assert grader.check_gradient(lambda x: np.clip(x, -1, 1).sum(), backward, np.array([1.0, -1.0, 0.3]))


def test_a_slope_hidden_by_rounding_is_undecided():
    result = grader.check_gradient(lambda x: x.sum() + 1e17, lambda dout, x: (0 * x,), np.ones(3))
    assert result.verdict == "undecided"


def test_a_random_forward_is_undecided_and_says_why():
    rng = np.random.default_rng(0)
    result = grader.check_gradient(lambda x: x * rng.random(3), lambda dout, x: (dout,), np.ones(3))
    assert result.verdict == "undecided"
    assert "randomness" in result.message


def test_functions_that_work_in_place_leave_the_inputs_alone():
    def forward(x):
        x *= 3
        return x

    def backward(dout, x):
        dout *= 3
        x[:] = 0
        return (dout,)

    x = np.arange(4.0)
    assert grader.check_gradient(forward, backward, x)
    assert x.tolist() == [0, 1, 2, 3]


def test_too_few_gradients_is_an_error_of_use():
    with pytest.raises(TypeError, match="tuple of 2"):
        grader.check_gradient(np.multiply, lambda dout, a, b: dout * b, np.ones(2), np.ones(2))
