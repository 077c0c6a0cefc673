"""The faulty line is found by experiment, in code that no exercise foresaw."""

import contextlib
import io
import re

import numpy as np
import pytest

from grader.grading import grade, report_of
from grader.keys import key_for, key_of
from grader.model.source import Part, Source
from grader.reports import html, text
from grader.sandbox import tiers
from grader.sandbox.inside.lab.code import Text
from grader.sandbox.inside.lab.runner import Runner
from tests.answers import ENGINE, LINEAR, edited

WITH_HELPERS = """\
import numpy as np

def collapse(shares):
    return shares.sum(axis=0)

def linear_backward(dout, x, W, b):
    rows = [np.outer(x[n], dout[n]) for n in range(len(x))]
    dW = collapse(np.array(rows))
    dx = np.einsum("no,io->ni", dout, W)
    return dx, dW, collapse(dout)
"""
ACCUMULATING = """weight = 0.0
    for part in (0.125, 0.875):
        weight = part * WHOLE
    return weight * shares.sum(axis=0)"""
SLIPS = {
    "in a helper": ("shares.sum", "shares.mean", 4, "wrong-scale"),
    "in a loop's bounds": ("range(len(x))", "range(1, len(x))", 7, None),
    "in an index": ("dout[n])", "dout[0])", 7, "wrong-index"),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_the_line_is_found_and_the_mark_is_the_same(graded, slip):
    old, new, line, mistake = SLIPS[slip]
    source = edited(WITH_HELPERS, old, new)
    report = graded("place-the-transpose", source, locate=True)
    assert report.findings[0].line == line
    assert mistake in (None, report.findings[0].mistake)
    assert report.checks == graded("place-the-transpose", source).checks


def test_the_repair_is_never_shown(graded):
    report = report_of([graded("place-the-transpose", edited(WITH_HELPERS, "dout[n])", "dout[0])"), locate=True)], "")
    assert "dout[0]" in text.render(report)
    assert "dout[n]" not in text.render(report) + html.render(report) + repr(report)


def test_two_mistakes_each_get_their_line(graded):
    source = edited(WITH_HELPERS, "dout[n])", "dout[0])", "dx = np", "dx = -np")
    assert {each.line for each in graded("place-the-transpose", source, locate=True).findings} == {7, 9}


def test_two_mistakes_in_one_output_each_get_their_line(graded):
    source = edited(WITH_HELPERS, "dout[n])", "dout[0])", "dW = collapse", "dW = -collapse")
    assert {each.line for each in graded("place-the-transpose", source, locate=True).findings} == {7, 8}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("dh = dout + dp @ V.T", "dh = dp @ V.T"),  # a part of the right line, and so a value that the solution has
        ("dz = dh * (-2 * z * h)", "dz = dh"),  # a factor on the line before would mend it too
        ("dm / H", "dm"),  # likewise
        ("dz = dh * (-2 * z * h)", "dz = np.cos(dh) ** 3 / 7"),  # no small edit mends it
    ],
)
def test_a_measured_gradient_shows_the_first_wrong_line(course, sandbox, old, new):
    recipe = course.recipe("your-own-bug", 3)
    right = edited(recipe.exercise.starter, "dh = dp @ V.T", "dh = dout + dp @ V.T")
    first = grade(key_of(recipe), recipe.with_text(edited(right, old, new)), sandbox).findings[0]
    assert first.line == right[: right.index(old)].count("\n") + 1


def test_a_wrong_gradient_from_a_helper_is_found_in_the_helper(course, sandbox):
    recipe = course.recipe("your-own-bug", 3)
    source = edited(recipe.exercise.starter, "dh = dp @ V.T", "dh = dout + back(dp, V)", "dq * g\n", "scaled(dq, g)\n")
    source += "def back(d, V):\n    return d @ V.T\ndef scaled(d, g):\n    return d / g\n"
    assert grade(key_of(recipe), recipe.with_text(source), sandbox).findings[0].code == "return d / g"


def test_a_line_that_is_missing_is_placed_where_it_belongs(graded):
    source = edited(ENGINE, "seen.add(v)", "pass")
    first = graded("mul-backward", source, locate=True).findings[0]
    assert (first.mistake, "seen" in first.code) == ("wrong-order", True)


def test_a_lambda_is_edited_beside_another_on_its_line(graded):
    table = "RULE = (lambda x, w: x @ w, lambda dout, w: -dout @ w.T)\n"
    source = table + edited(
        WITH_HELPERS, 'np.einsum("no,io->ni", dout, W)', "RULE[1](dout, W) + 0 * RULE[0](x, W).sum()"
    )
    first = graded("place-the-transpose", source, locate=True).findings[0]
    assert (first.line, "signs" in first.trail) == (1, True)


def test_two_edits_that_undo_each_other_are_no_repair(graded):
    unlinked = f"{ENGINE}\n    def __neg__(self):\n        return Value(-self.data)\n"
    lines = [finding.code for finding in graded("own-engine", unlinked, locate=True).findings if finding.where == "neg"]
    assert lines in ([""], ["return Value(-self.data)"])


def test_the_same_slip_on_two_lines_is_one_finding(graded):
    source = edited(ENGINE, "+= other.data * out.grad", "+= other.data", "+= self.data * out.grad", "+= self.data")
    (finding,) = graded("mul-backward", source, locate=True).findings
    assert (finding.mistake, finding.line) == ("upstream-ignored", 21)
    assert "Line 22 has a bug of the same kind" in finding.trail


def test_a_line_in_an_earlier_cell_is_found(graded):
    helper, rest = edited(WITH_HELPERS, "shares.sum", "shares.mean").split("def linear_backward")
    source = Source("a.ipynb", (Part(helper, 2), Part("def linear_backward" + rest, 5)))
    first = graded("place-the-transpose", source, locate=True).findings[0]
    assert (first.cell, first.line) == (2, 4)


def test_without_experiments_no_line_is_guessed(graded):
    assert graded("place-the-transpose", edited(LINEAR, "x.T @ dout", "-x.T @ dout")).findings[0].line is None


class Recording:
    """Keeps the jobs that a sandbox is given, and every line that it is sent after the first of them."""

    def __init__(self, sandbox):
        self.sandbox, self.jobs, self.later = sandbox, [], []

    def run(self, job):
        self.later += [*job.public, *job.fresh] if self.jobs else []
        self.jobs.append(job)
        return self.sandbox.run(job)

    @contextlib.contextmanager
    def keep(self, job):
        self.jobs.append(job)
        self.later += [*job.public, *job.fresh]
        with self.sandbox.keep(job) as ask:
            yield lambda lines: self.later.extend(lines) or ask(lines)


@pytest.mark.parametrize(("slip", "children"), [("dout[n])", 1), ("dout[0])", 2)])
def test_a_right_answer_needs_one_child_and_one_bug_needs_one_more(course, sandbox, slip, children):
    source = Source("a.py", (Part(WITH_HELPERS.replace("dout[n])", slip)),))
    grade(key_for(course, "place-the-transpose"), source, box := Recording(sandbox))
    assert len(box.jobs) == children


def test_no_fresh_input_enters_an_experiment(course, sandbox):
    key, box = key_for(course, "place-the-transpose", "a seed"), Recording(sandbox)
    source = edited(WITH_HELPERS, "dout[n])", "dout[0])", "dx = np", "dx = -np")
    assert grade(key, Source("a.py", (Part(source),)), box).findings[0].line
    public = set(re.findall(r'"([\w+/=]{40,})"', "".join(box.jobs[0].public)))
    secret = set(re.findall(r'"([\w+/=]{40,})"', "".join(box.jobs[0].fresh))) - public
    later = "".join(box.later)
    assert secret and any(each in later for each in public)
    assert not any(each in later for each in secret)


@pytest.mark.parametrize("tier", ["none", pytest.param("docker", marks=pytest.mark.docker)])
def test_every_tier_finds_the_same_lines(course, sandbox, tier):
    key = key_for(course, "place-the-transpose")
    source = Source("a.py", (Part(edited(WITH_HELPERS, "dout[n])", "dout[0])", "dx = np", "dx = -np")),))
    with contextlib.closing(tiers.start(tier)) as other:
        assert grade(key, source, other).findings == grade(key, source, sandbox).findings


def test_an_answer_that_dies_in_an_experiment_keeps_its_mark_and_its_finding(graded):
    dies = "    sys.gettrace() and sys.modules['os']._exit(3)\n"
    dying = "import sys\n" + edited(WITH_HELPERS, "    dx = np", dies + "    dx = -np")
    report = graded("place-the-transpose", dying, locate=True)
    assert (report.findings[0].mistake, report.findings[0].line) == ("wrong-sign", None)
    assert report.checks == graded("place-the-transpose", dying).checks


def test_a_line_that_no_edit_fixes_is_only_called_probable(graded):
    source = edited(LINEAR, "x.T @ dout", "np.cos(np.cumsum(x, 1)).T @ np.floor(dout)")
    first = graded("place-the-transpose", "import numpy as np\n" + source, locate=True).findings[0]
    assert "np.floor" in first.code and "probably" in first.trail


def test_a_line_beside_a_constant_is_found(graded):
    """Statements' edits are compiled as branches of one function, and none may hide the constant from the others."""
    source = edited(
        WITH_HELPERS, "def collapse", "WHOLE = 1.0\ndef collapse", "return shares.sum(axis=0)", ACCUMULATING
    )
    report = graded("place-the-transpose", source, locate=True)
    assert (report.findings[0].code, report.findings[0].mistake) == ("weight = part * WHOLE", "wrong-scale")
    assert "Ask what becomes of the value that was there before." in report.findings[0].trail


def test_each_run_of_an_experiment_starts_with_the_tape_as_it_was():
    scope = {"tape": [0], "Node": type("Node", (), {"made": []})}
    runner = Runner(lambda call: [scope["tape"].append(1), scope["Node"].made.append(1)], [Text(0, "", "", [], scope)])
    runner.outputs({})
    assert (scope["tape"], scope["Node"].made) == ([0], [])


def test_an_old_gradient_that_is_scaled_with_the_new_share_fails(graded):
    source = edited(ENGINE, "self.grad += other.data * out.grad", "self.grad = (self.grad + other.data) * out.grad")
    report = graded("mul-backward", source, locate=True)
    assert (report.status, report.findings[0].line) == ("failed", 21)


def test_the_pasted_case_fails_as_it_says(graded):
    source = edited(LINEAR, "x.T @ dout", "-x.T @ dout")
    script = graded("place-the-transpose", source).findings[0].script
    expected = np.array(eval(script.rpartition("# expected: ")[2]))
    for code, sign in ((LINEAR, 1), (source, -1)):  # both are this file's own text
        with contextlib.redirect_stdout(io.StringIO()):
            exec(code + script, scope := {})
        np.testing.assert_allclose(scope["dW"], sign * expected, rtol=1e-3)
