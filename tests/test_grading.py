"""Marks: right answers get them all, and wrong ones lose what they should."""

import re
from pathlib import Path

import micrograd
import pytest

from grader.grading import grade, report_of
from grader.keys import key_for
from grader.model.source import Part, Source
from grader.sandbox.job import SandboxLost
from tests.answers import ENGINE, LINEAR, edited

MICROGRAD = Path(micrograd.__file__).with_name("engine.py").read_text()
SWEEP = ENGINE[ENGINE.index("        order, seen") :]


def scores(report):
    return {check.name: check.score for check in report.checks}


def test_micrograd_gets_full_marks(graded):
    report = graded("own-engine", MICROGRAD)
    assert (report.status, report.score, report.findings) == ("passed", report.max_score, ())


@pytest.mark.parametrize("at", [found.end() for found in re.finditer(r"\.grad \+", MICROGRAD)])
def test_micrograd_with_one_overwrite_does_not(graded, at):
    report = graded("own-engine", MICROGRAD[: at - 1] + MICROGRAD[at:], locate=True)
    assert report.score < report.max_score
    assert [(f.mistake, f.line) for f in report.findings] == [("overwritten-gradient", MICROGRAD[:at].count("\n") + 1)]


WRONG_ENGINES = {
    "negation misdeclared": ENGINE + "    def __neg__(self, other):\n        return self * Value(-1)\n",
    "reflected form calls itself": ENGINE + "    def __rmul__(self, other):\n        return other * self\n",
    "result not linked": edited(ENGINE, "math.tanh(self.data), (self,)", "math.tanh(self.data)"),
    "gradient for value": edited(ENGINE, "+= other.data * out.grad", "+= other.grad * out.grad"),
    "upstream added": edited(ENGINE, "** 2) * out.grad", "** 2) + out.grad"),
    "node listed twice": edited(ENGINE, "                order.append(v)", "            order.append(v)"),
    "flipped relu": edited(ENGINE, "max(self.data, 0)", "min(self.data, 0)"),
    "swapped reflected power": ENGINE + "    def __rpow__(self, other):\n        return self ** other\n",
    "number wrapped wrongly": edited(
        ENGINE,
        "        out = Value(self.data * other",
        "        other = other if isinstance(other, Value) else self\n        out = Value(self.data * other",
    ),
    "rule on the input": edited(ENGINE, "0) * out.grad\n        out.rule", "0) * out.grad\n        self.rule"),
    "no return value": edited(ENGINE, "        return out\n\n    def relu", "\n    def relu"),
    "log of a negative base": edited(ENGINE, "self.data ** n,", "math.exp(n * math.log(self.data)),"),
    "unreversed order": edited(ENGINE, "reversed(order)", "order"),
    "recursion for a sort": ENGINE.replace(SWEEP, "")
    + "        self.grad = 1\n        self.go()\n"
    + "    def go(self):\n        self.rule()\n        for child in self.children:\n            child.go()\n",
}
# Right for one order of siblings, and wrong for the other.
MARKED_WHEN_PUSHED = ENGINE.replace(SWEEP, "") + (
    "        order, seen, stack = [], {self}, [(self, False)]\n"
    "        while stack:\n"
    "            v, done = stack.pop()\n"
    "            if done:\n"
    "                order.append(v)\n"
    "                continue\n"
    "            stack.append((v, True))\n"
    "            stack += [(child, False) for child in v.children - seen]\n"
    "            seen |= v.children\n"
    "        self.grad = 1\n"
    "        for v in reversed(order):\n"
    "            v.rule()\n"
)


@pytest.mark.parametrize("mistake", WRONG_ENGINES)
def test_a_learner_s_mistake_loses_points(graded, mistake):
    report = graded("own-engine", WRONG_ENGINES[mistake], locate=True)
    assert report.score < report.max_score
    first = report.findings[0]
    assert first.line or first.mistake in ("wrong-forward", "wrong-order")  # no small edit mends some of these


@pytest.mark.parametrize(
    "source", [MARKED_WHEN_PUSHED, edited(ENGINE, "grad += (1 -", "grad = (1 -")], ids=["sort", "tanh"]
)
def test_the_score_does_not_follow_memory_addresses(graded, source):
    """Each run first shifts the heap by another amount, which reorders the sets."""
    shifted = "\nValue.junk = [Value(0) for _ in range({})][::2]\n"
    (score,) = {graded("fix-accumulation", source + shifted.format(run), seed=None).score for run in range(50)}
    assert score < 6


def test_a_bug_in_one_operation_leaves_the_others_their_points(graded):
    swapped = edited(ENGINE, "self.grad += other.data *", "self.grad += self.data *")
    report = graded("fix-accumulation", swapped)
    assert report.checks[0].status == "passed"  # `add`, which is worth nothing here
    assert scores(report) == {
        "add": 0,
        "mul": 0,
        "pow": 1,
        "tanh": 1,
        "relu": 1,
        "backward": 0,
    }


def test_absent_operations_cost_nothing_and_a_number_on_the_right_earns_a_note(graded):
    report = graded("own-engine", ENGINE)
    assert report.score == report.max_score
    assert "A plain number on the right raises" in report.notes[0]


def test_an_engine_that_does_nothing_earns_nothing(graded):
    stub = (
        "class Value:\n    def __init__(self, x):\n        self.data, self.grad = x, 0\n    def backward(self): pass\n"
    )
    assert graded("own-engine", stub).score == 0


@pytest.mark.parametrize(
    "db", ["b * np.nan", "np.array([])", "None", "dout.sum(axis=0) + 0 * dout", "dout.sum(axis=0)[:, None]", "'b'"]
)
def test_what_is_not_the_gradient_is_never_right(graded, db):
    report = graded("place-the-transpose", edited(LINEAR, "dout.sum(axis=0)", db))
    assert scores(report) == {"dx": 2, "dW": 3, "db": 0}
    assert [finding.where for finding in report.findings] == ["db"]


@pytest.mark.parametrize(
    "right",
    [
        edited(LINEAR, "dout.sum(axis=0)", "[sum(column) for column in dout.T]"),
        edited(LINEAR, "    return", "    x *= 0; W += 1; dout -= dout\n    return"),
    ],
    ids=["lists", "in place"],
)
def test_other_right_styles_pass(graded, right):
    assert graded("place-the-transpose", right).status == "passed"


def test_float32_arithmetic_passes_even_if_the_result_is_float64(graded, course):
    source = course.recipe("elementwise-activations").answer
    source += "\ndef tanh_backward(dout, x):\n    return dout * (1 - np.tanh(x.astype(np.float32)) ** 2)\n"
    assert graded("elementwise-activations", source).status == "passed"


@pytest.mark.parametrize("output", ["dout @ W.T", "x.T @ dout", "dout.sum(axis=0)"])
def test_an_error_of_one_part_in_a_hundred_thousand_is_caught(graded, output):
    assert graded("place-the-transpose", edited(LINEAR, output, f"1.00001 * {output}")).status == "failed"


def test_a_bias_gradient_shaped_as_a_row_earns_a_note(graded):
    report = graded("place-the-transpose", edited(LINEAR, "axis=0", "axis=0, keepdims=True"))
    assert report.status == "passed"
    assert "`db` has shape (1, 2)" in report.notes[0]


def test_one_bug_costs_once(graded):
    report = graded("place-the-transpose", edited(LINEAR, "W.T", "W"), locate=True)
    assert (report.status, scores(report)) == ("failed", {"dx": 0, "dW": 3, "db": 1})
    assert [(f.mistake, f.where, f.line) for f in report.findings] == [("misplaced-transpose", "dx", 4)]


def test_a_crash_on_some_valid_shape_always_costs(graded):
    report = graded("place-the-transpose", edited(LINEAR, "dout @ W.T", "dout @ W.T + 0 * x[1]"))
    assert (report.status, report.score) == ("error", 5)
    assert (report.findings[0].line, report.findings[0].error[:10]) == (4, "IndexError")


def test_being_right_only_where_a_size_is_one_earns_nothing(graded):
    assert graded("place-the-transpose", edited(LINEAR, "    dx =", "    assert W.size == 1\n    dx =")).score == 0


def test_an_exception_shows_the_student_s_line_and_no_frame_of_ours(graded):
    (finding,) = graded("place-the-transpose", edited(LINEAR, "dout.sum(axis=0)", "np.sum(dout, axis=2)")).findings
    assert (finding.file, finding.line, finding.code) == ("answer.py", 6, "db = np.sum(dout, axis=2)")
    assert finding.code[slice(*finding.columns)] == "np.sum(dout, axis=2)"
    assert not re.search(r"grader|site-packages|Traceback", repr(finding))


def test_a_function_with_other_parameters_is_pointed_at(graded):
    (finding,) = graded("own-engine", WRONG_ENGINES["negation misdeclared"]).findings
    assert finding.message == "`__neg__` does not take the arguments that it is given"
    assert finding.code == "def __neg__(self, other):"


def test_a_fault_of_ours_is_no_zero_and_blanks_the_total(course, sandbox):
    class Broken:
        def run(self, job):
            raise SandboxLost("gone")

    key, source = key_for(course, "place-the-transpose"), Source("a.py", (Part(LINEAR),))
    fault, missing, passed = grade(key, source, Broken()), grade(key, None, sandbox), grade(key, source, sandbox)
    assert [(each.status, each.score) for each in (fault, missing)] == [("grader-fault", None), ("missing", None)]
    assert report_of([fault, passed], "native").score is None
    assert report_of([missing, passed], "native").score == 6
