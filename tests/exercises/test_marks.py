"""What the bundled course gives for a starter, for doing nothing, and for one slip."""

import re

import pytest

from grader.authoring.free_points import by_zeros, overlaps
from grader.keys import key_for
from tests.answers import edited

# The exercise, an edit to its solution, and the score.
SLIPS = [
    ("rnn-through-time", "reversed(range(len(x)))", "range(len(x) - 1, 0, -1)", 3),
    ("rnn-through-time", "dz @ Wh.T", "dz @ Wh", 3),
    ("rnn-through-time", "hs[t] ** 2", "hs[t]", 2),
    ("gradient-checker", "1e-5 * size", "0.1 * size", 5),
    ("gradient-checker", "np.abs(measured - claimed).max()", "np.abs(measured - claimed).flat[-50:].max()", 5),
    ("attention", "attention_weights(Q, K, mask)\n", "attention_weights(Q, K, True)\n", 8),
    ("attention", " / np.sqrt(K.shape[1])", "", 4),
    ("batched-matmul", "b.swapaxes(-1, -2)", "b", 4),
    ("embedding-lookup", "indices, dout)", "indices.ravel(), dout)", 3),
    ("max-pool", "max(axis=(2, 3), keepdims=True)", "max(axis=(1, 2, 3), keepdims=True)", 3),
    ("topological-order", "finished[::-1]", "finished", 1),
    ("train-it", "dh * (h > 0)", "dh", 4),
]
DOING_NOTHING = [
    ("gradient-checker", "def gradient_is_right(*_): return True"),
    ("gradient-checker", "def gradient_is_right(*_): return False"),
    ("gradient-checker", "def gradient_is_right(loss, x, claimed): return abs(claimed).max() <= 2"),
    ("rnn-through-time", "def rnn_backward(dout, *inputs): return tuple(0 * x for x in inputs)"),
    ("rnn-through-time", "def rnn_backward(dout, x, h0, *weights): return x, dout[0], *weights"),
    ("topological-order", "def outputs_first(root): return [root]"),
    ("dropout", "def dropout_forward(x, *_): return x, None\ndef dropout_backward(dout, _): return dout"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("exercise", "old", "new", "score"), SLIPS)
def test_one_slip_leaves_some_credit(course, graded, exercise, old, new, score):
    assert graded(exercise, edited(course.recipe(exercise).answer, old, new), seed=None).score == score


@pytest.mark.slow
@pytest.mark.parametrize(("exercise", "source"), DOING_NOTHING)
def test_doing_nothing_earns_nothing(graded, exercise, source):
    report = graded(exercise, source, seed=None)
    assert (report.status, report.score) == ("failed", 0)


@pytest.mark.slow
def test_only_the_starters_in_the_manual_earn_points_and_never_within_an_assignment(
    course, graded, sandbox, pytestconfig
):
    found = set()
    for each in course.ids:
        key = key_for(course, each)
        assert graded(each, key.exercise.starter, seed=None).score == 0
        assert list(by_zeros(key)) == []
        reports = overlaps(course, course.recipe(each), key, sandbox)
        found |= {(other, each, report.score) for other, report in reports.items()}
    assert not [pair for pair in found for each in course.spec.assignments if set(pair[:2]) <= set(each.exercises)]

    manual = (pytestconfig.rootpath / "docs" / "instructors.md").read_text()
    rows = re.findall(r"^\| (`.*`) \| `(\S+)` \| (\d+) of \d+", manual, re.M)
    assert found == {(other, each, int(n)) for others, each, n in rows for other in re.findall(r"`(\S+)`", others)}


def test_a_sweep_that_stops_at_the_first_input_is_caught(course, graded):
    stops = "            if not z.op:\n                break\n            match z.op"
    report = graded("backward-sweep", edited(course.recipe("backward-sweep").answer, "            match z.op", stops))
    (finding,) = report.findings
    assert (report.score, finding.mistake) == (5, "wrong-order")
    assert "k = Value(4.0)" in finding.script
