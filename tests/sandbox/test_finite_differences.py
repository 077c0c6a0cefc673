import numpy as np
import pytest

from benchmarks.diagnosis.run import SETS, submissions
from grader.keys import key_for
from grader.keys.alternatives import twin
from grader.kinds.trusted import Trusted

SLOPES = {
    "central": "(f(x + h) - f(x - h)) / (2 * h)",
    "forward": "(f(x + h) - f(x)) / h",
    "five-point": "(8 * (f(x + h) - f(x - h)) - f(x + 2 * h) + f(x - 2 * h)) / (12 * h)",
}
HELPERS = """
import math
import numpy as np
def slope(f, x, h={step}):
    return {formula}
def gradient(f, a):
    def at(i, value):
        moved = np.array(a, float)
        moved[i] = value
        return f(moved)
    return np.reshape([slope(lambda v: at(i, v), a[i]) for i in np.ndindex(a.shape)], a.shape)
"""
LINEAR = """
def linear_backward(dout, x, W, b):
    loss = lambda x, W, b: np.sum((x @ W + b) * dout)
    dx, dW = gradient(lambda v: loss(v, W, b), x), gradient(lambda v: loss(x, v, b), W)
    return dx, dW, gradient(lambda v: loss(x, W, v), b)
"""
ONE_OUTPUT = """
def linear_backward(dout, x, W, b):
    return dout @ W.T, gradient(lambda v: np.sum((x @ v + b) * dout), W), dout.sum(axis=0)
"""
NETWORK = """
def loss_and_grads(params, x, y, reg):
    def loss(p):
        scores = np.maximum(x @ p["W1"] + p["b1"], 0) @ p["W2"] + p["b2"]
        scores = scores - scores.max(axis=1, keepdims=True)
        data = np.mean(np.log(np.exp(scores).sum(axis=1)) - scores[np.arange(len(y)), y])
        return data + 0.5 * reg * (np.sum(p["W1"] ** 2) + np.sum(p["W2"] ** 2))
    return loss(params), {name: gradient(lambda v: loss(params | {name: v}), a) for name, a in params.items()}
"""
ENGINE = """
class Value:
    def __init__(self, data, inputs=(), f=None):
        self.data, self.inputs, self.f, self.grad = data, inputs, f, 0.0
    def apply(self, f, *others):
        return Value(f(self.data, *(o.data for o in others)), (self, *others), f)
    def __add__(self, other): return self.apply(lambda a, b: a + b, other)
    def __mul__(self, other): return self.apply(lambda a, b: a * b, other)
    def order(self, found):
        if self not in found:
            for source in self.inputs: source.order(found)
            found[self] = None
        return list(found)
"""
EACH_RULE = """
    def backward(self):
        self.grad = 1.0
        for node in reversed(self.order({})):
            xs = [source.data for source in node.inputs]
            for i, source in enumerate(node.inputs):
                source.grad += node.grad * slope(lambda v: node.f(*xs[:i], v, *xs[i + 1:]), xs[i])
"""
REPLAY = """
    def backward(self):
        order = self.order({})
        def replay(leaf, value):
            known = {leaf: value}
            for node in order:
                known.setdefault(node, node.f(*map(known.get, node.inputs)) if node.f else node.data)
            return known[self]
        for leaf in (node for node in order if not node.inputs):
            leaf.grad = slope(lambda v: replay(leaf, v), leaf.data)
"""
ANSWERS = {
    "a layer": ("place-the-transpose", LINEAR),
    "one output of a layer": ("place-the-transpose", ONE_OUTPUT),
    "a network": ("two-layer-net", NETWORK),
    "each rule of an engine": ("mul-backward", ENGINE + EACH_RULE),
    "an engine that replays its graph": ("own-engine", ENGINE + REPLAY),
}
STEPS = [("central", 1e-4), ("central", 1e-5), ("central", 1e-7), ("forward", 1e-8), ("five-point", 1e-3)]


def numerical(name, style, step):
    exercise, text = ANSWERS[name]
    return exercise, HELPERS.format(step=step, formula=SLOPES[style]) + text


@pytest.mark.parametrize(("style", "step"), STEPS)
@pytest.mark.parametrize("name", ANSWERS)
def test_finite_differences_are_flagged(graded, name, style, step):
    report = graded(*numerical(name, style, step))
    assert report.flags == ("finite-differences",), report.status


def test_the_flag_changes_no_score(graded):
    report = graded(*numerical("a layer", "central", 1e-5))
    assert report.flags and report.score == report.max_score and not report.findings


def test_a_solution_that_is_itself_numerical_flags_nobody(course):
    key = key_for(course, "place-the-transpose")
    case = max((case for case in key.cases if case.expected), key=lambda case: len(case.request))
    solutions = course.recipe("place-the-transpose").answer, numerical("a layer", "central", 1e-5)[1]
    loaded = [Trusted(key.exercise, course.recipe("place-the-transpose").with_text(text)) for text in solutions]
    watched = [set(twin(case, each, np.random.default_rng(0)).expected) for each in loaded]
    assert watched == [{"dx", "dW", "db"}, set()]


@pytest.mark.slow
def test_no_right_answer_is_flagged(course, graded):
    """This includes the exercises that ask for finite differences."""
    recipes = [course.recipe(exercise) for exercise in course.ids]
    right = [(r.exercise.id, text) for r in recipes for text in (r.answer, *r.also_right())]
    right += [(each.exercise, each.source) for which in SETS for each in submissions(which) if not each.mistakes]
    assert [(exercise, text) for exercise, text in right if graded(exercise, text).flags] == []
