"""What `grader verify` cannot see: the loss curves, unearned points, and mistakes made in another style."""

import pytest

DROPOUT = """
import numpy as np

def dropout_forward(x, p, training, rng):
    factor = {factor} if training else 1
    return x * factor, factor

def dropout_backward(dout, factor):
    return {dx}
"""


def test_the_buggy_network_trains_to_somewhere_mediocre(course, graded):
    (curve,) = graded("find-the-bug", course.exercise("find-the-bug").starter, seed=None).curves
    assert curve.yours[0] == pytest.approx(curve.expected[0])
    assert 5 * curve.expected[-1] < curve.yours[-1] < curve.yours[0] / 2


def test_a_wrong_gradient_still_trains_on_the_spirals(course, graded):
    source = course.recipe("train-it").answer.replace("dh * (h > 0)", "dh")
    (curve,) = graded("train-it", source, seed=None).curves
    assert 3 * curve.expected[-1] < curve.yours[-1] < curve.yours[0] / 2


@pytest.mark.parametrize("params", ["params", "params | {'b2': params['b2'] + 1e30}"])
def test_neither_a_claimed_loss_nor_one_lost_in_rounding_earns_a_point(graded, params):
    source = f"def train(params, x, y, reg, rate, steps):\n    return {params}, [0.0] * steps\n"
    assert graded("train-it", source, seed=None).score == 0


@pytest.mark.parametrize(
    ("factor", "dx", "mistake"),
    [
        ("rng.binomial(1, p, x.shape) / (1 - p)", "dout * factor", "wrong-mask"),
        ("rng.binomial(1, 1 - p, x.shape) / (1 - p)", "dout * (factor != 0)", "wrong-scale"),
        ("1 / (1 - p)", "dout * factor", "wrong-mask"),
    ],
)
def test_a_dropout_mistake_is_named_however_the_mask_is_drawn(graded, factor, dx, mistake):
    report = graded("dropout", DROPOUT.format(factor=factor, dx=dx), seed=None)
    assert [finding.mistake for finding in report.findings] == [mistake]
