"""What the feedback says is true, comes in a useful order, and gives the pattern where it has no name."""

import pytest

from grader.reports import text
from tests.answers import ENGINE, LINEAR, edited

WITHOUT_A_SWEEP = ENGINE[: ENGINE.index("    def backward")]


@pytest.mark.parametrize(
    ("exercise", "old", "new", "words"),
    [
        ("rnn-through-time", "return dx,", "return dx[::-1],", "in reverse order along T"),
        ("rnn-through-time", "dx[t] = dz @ Wx.T", "dx[t] = dz @ Wx.T + (t == 0)", "Only the first position along T"),
        ("conv2d", "    return dx, dw, db", "    return dx + stride - 1, dw, db", "right whenever `stride` is 1"),
        ("place-the-transpose", "dout @ W.T", "dout @ W.T * len(W) / len(b)", "the ratio of the sizes I and O"),
    ],
)
def test_the_pattern_is_said(graded, course, exercise, old, new, words):
    first = graded(exercise, edited(course.recipe(exercise).answer, old, new)).findings[0]
    assert words in first.message + first.note


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("", "`Value` has no `backward` yet"),
        ("    def _backward(self): pass\n", "`Value` has no `backward` yet"),
        ("    def _backward(self): pass\n    def backward_pass(self): pass\n", "your closest name is `backward_pass`"),
    ],
)
def test_only_a_similar_name_is_suggested(graded, more, message):
    report = graded("own-engine", WITHOUT_A_SWEEP + more)
    assert report.findings[0].message.endswith(message)
    assert report.notes == ()


def test_an_absent_operator_is_named(graded):
    source = edited(ENGINE, "def __pow__", "def raised")
    assert graded("fix-accumulation", source).findings[0].message == "`Value` has no `__pow__` yet"


def test_what_blocks_other_checks_comes_first(graded):
    source = edited(ENGINE, "+= other.data * out.grad", "= other.data * out.grad", "math.tanh(", "math.tan_h(")
    assert [each.where for each in graded("fix-accumulation", source).findings] == ["mul", "tanh"]


def test_two_different_errors_are_two_findings(graded):
    source = (
        edited(ENGINE, "(n - 1)", "(m - 1)") + "    def __truediv__(self, b):\n        return self * b ** -1 + None\n"
    )
    assert {each.where for each in graded("own-engine", source).findings} >= {"pow", "div"}


def test_confusing_equal_values_does_not_cost_the_product_its_points(graded):
    source = edited(ENGINE, "for child in v.children:", "for child in {c.data: c for c in v.children}.values():")
    report = graded("fix-accumulation", source)
    assert {check.name: check.status for check in report.checks}["mul"] == "passed"
    assert report.score < report.max_score


def test_an_operation_without_a_rule_gets_no_advice_about_the_sweep(graded):
    (finding,) = graded(
        "own-engine", ENGINE + "    def __neg__(self):\n        return Value(-self.data, (self,))\n"
    ).findings
    assert finding.where == "neg"
    assert "sweep begins" not in finding.advice


def test_infinity_is_not_shown_as_nan(graded):
    (finding,) = graded("place-the-transpose", edited(LINEAR, "dout.sum(axis=0)", "b + np.inf")).findings
    shown = "\n".join(text.render_finding(finding))
    assert " inf " in shown
    assert "nan" not in shown


@pytest.mark.parametrize(
    ("formula", "notes"),
    [
        ("math.tanh(self.data)", []),
        ("1 - 2 / (math.exp(2 * self.data) + 1)", ["`tanh` of 800 overflows"]),
        ("2 / (math.exp(-2 * self.data) + 1) - 1", ["`tanh` of -800 overflows"]),
    ],
)
def test_an_overflow_gets_a_note_and_costs_nothing(graded, course, formula, notes):
    report = graded("own-engine", edited(course.recipe("own-engine").answer, "math.tanh(self.data)", formula))
    assert (report.status, [note.partition(".")[0] for note in report.notes]) == ("passed", notes)
