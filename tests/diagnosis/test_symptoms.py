"""Mistakes are named in exercises that declare none."""

import pytest

from grader.course.course import open_course
from grader.grading import grade
from grader.keys import key_for
from grader.model.source import Part, Source
from tests.answers import ENGINE, LINEAR, edited

SOLUTION = """\
import numpy as np

def layer(x, W, b, reg):
    return x @ W + b + reg * np.sum(W**2)

def layer_backward(dout, x, W, b, reg):
    dx = dout @ W.T
    dW = x.T @ dout + 2 * reg * W * dout.sum()
    db = dout.sum(axis=0)
    return dx, dW, db

def elu(x):
    return np.where(x > 0, x, np.exp(x) - 1)

def elu_backward(dout, x):
    return dout * np.where(x > 0, 1, np.exp(x))

def product(a, b):
    return a * b

def product_backward(dout, a, b):
    return dout * b, dout * a
"""
EXERCISES = {
    "layer": "inputs: {x: [N, I], W: [I, O], b: [O], reg: 0.5}\npoints: {dx: 1, dW: 1, db: 1}",
    "elu": "inputs: {x: [N, D]}\npoints: {dx: 1}",
    "product": "inputs: {a: [N], b: [N]}\npoints: {da: 1, db: 1}",
}


@pytest.fixture(scope="module")
def undeclared(tmp_path_factory, sandbox):
    folder = tmp_path_factory.mktemp("course")
    (folder / "course.yaml").write_text("title: Undeclared")
    for name, fields in EXERCISES.items():
        (folder / name).mkdir()
        yaml = f"title: T\nkind: backward\nforward: {name}\nanswer: {name}_backward\n{fields}"
        for file, text in {"exercise.yaml": yaml, "solution.py": SOLUTION, "prompt.md": "", "starter.py": ""}.items():
            (folder / name / file).write_text(text)

    def findings(exercise, *edits):
        source = Source("a.py", (Part(edited(SOLUTION, *edits)),))
        return grade(key_for(open_course(folder), exercise), source, sandbox).findings

    return findings


@pytest.mark.parametrize(
    ("exercise", "old", "new", "mistake", "where", "words"),
    [
        ("layer", "dout @ W.T", "-dout @ W.T", "wrong-sign", "dx", "wrong sign"),
        ("layer", "dout @ W.T", "2 * dout @ W.T", "wrong-scale", "dx", "2 times too large"),
        ("layer", "dout.sum(axis=0)", "dout.mean(axis=0)", "wrong-scale", "db", "small by a factor of the batch size"),
        ("layer", "2 * reg", "reg", "wrong-scale", "dW", "2 times too small in the term with `reg`"),
        ("layer", "dout @ W.T", "W @ dout.T", "misplaced-transpose", "dx", "wrong places"),
        ("layer", "dout @ W.T", "dout @ W", "misplaced-transpose", "dx", "wrong axes"),
        ("layer", "x.T @ dout", "dout.T @ x", "misplaced-transpose", "dW", "wrong axes"),
        ("layer", "dout @ W.T", "(dout @ W.T).ravel()", "wrong-shape", "dx", "wrong shape"),
        ("layer", "dout.sum(axis=0)", "dout.sum(axis=1)", "wrong-axis", "db", "wrong axis"),
        ("layer", "dout.sum(axis=0)", "dout.sum()", "wrong-axis", "db", "every axis"),
        ("layer", "dout.sum(axis=0)", "dout", "wrong-axis", "db", "not summed"),
        ("layer", "dout.sum(axis=0)", "0 * b", "missing-gradient", "db", "always zero"),
        ("layer", "dout.sum(axis=0)", "np.ones_like(b)", "upstream-ignored", "db", "incoming gradient"),
        ("layer", "dout.sum(axis=0)", "dout[-1]", "overwritten-gradient", "db", "only one"),
        ("layer", " + 2 * reg * W * dout.sum()", "", "missing-term", "dW", "the term with `reg`"),
        ("elu", "dout * np.where", "np.where", "upstream-ignored", "dx", "incoming gradient"),
        ("elu", "dout * np.where(x > 0, 1, np.exp(x))", "dout", "activation-skipped", "dx", "own derivative"),
        ("elu", "1, np.exp(x))", "1, np.exp(x) - 1)", "wrong-local-derivative", "dx", "where `x` is negative"),
        ("elu", "1, np.exp(x))", "1, np.log(x))", "not-finite", "dx", "NaN"),
        ("product", "dout * b, dout * a", "dout * a, dout * b", "swapped-operands", "da", "belongs to `b`"),
        ("elu", "dout * np.where(x > 0, 1, np.exp(x))", "dout * np.cos(x)", None, "dx", "does not match"),
    ],
)
def test_a_symptom_needs_no_authoring(undeclared, exercise, old, new, mistake, where, words):
    (finding,) = undeclared(exercise, old, new)
    assert (finding.mistake, finding.where) == (mistake, where)
    assert words in finding.message
    assert finding.line == SOLUTION[: SOLUTION.index(old)].count("\n") + 1


def test_two_mistakes_are_both_named(graded):
    source = edited(LINEAR, "x.T @ dout", "dout.T @ x", "dout.sum", "dout.mean")
    found = [(f.mistake, f.where) for f in graded("place-the-transpose", source).findings]
    assert found == [("misplaced-transpose", "dW"), ("wrong-scale", "db")]


def test_overwriting_is_told_from_halving(graded):
    halved = edited(ENGINE, "+= other.data * out.grad", "+= other.data * out.grad / 2")
    assert [(f.mistake, f.line) for f in graded("mul-backward", halved, locate=True).findings] == [("wrong-scale", 21)]


def test_the_primitive_is_blamed_and_not_what_is_built_on_it(graded):
    source = edited(ENGINE, "(n - 1)", "n") + "    def __truediv__(self, other):\n        return self * other ** -1\n"
    (finding,) = graded("own-engine", source, locate=True).findings
    assert (finding.where, finding.line) == ("pow", 29)
    assert "`a / b`" in finding.note


def test_the_graph_marks_the_edge_where_the_gradient_first_goes_wrong(graded):
    (finding,) = graded("fix-accumulation", edited(ENGINE, "** 2) * out.grad", "** 2)")).findings
    assert [finding.graph.nodes[i].name for i in finding.graph.first_wrong] == ["a", "a.tanh()"]


def test_a_wrong_forward_comes_first_and_a_gradient_that_fits_it_is_credited(graded, course):
    flipped = edited(ENGINE, "max(self.data, 0)", "min(self.data, 0)", "(self.data > 0)", "(self.data < 0)")
    summed = edited(course.recipe("two-layer-net").answer, "y].mean()", "y].sum()", "[y]) / N", "[y])")
    for exercise, source in (("fix-accumulation", flipped), ("two-layer-net", summed)):
        (finding,) = graded(exercise, source).findings
        assert finding.mistake == "wrong-forward"
        assert "right for your own forward" in finding.note
    (finding,) = graded("fix-accumulation", edited(ENGINE, "max(self.data, 0)", "min(self.data, 0)")).findings
    assert "right for your own forward" not in finding.note


def test_in_a_network_the_gradient_nearest_the_loss_is_blamed(graded, course):
    source = edited(course.recipe("two-layer-net").answer, "(probs - np", "(probs**2 - np")
    (finding,) = graded("two-layer-net", source).findings
    assert (finding.mistake, finding.where) == (None, "W2")
    assert "it may cause the errors in `b2`, `W1` and `b1`" in finding.note
    assert [stop.state for stop in finding.path] == ["right", "first-wrong", "wrong", "wrong", "wrong"]
