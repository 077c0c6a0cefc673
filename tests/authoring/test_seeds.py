"""What `verify` calls sound builds under every secret seed, and tells every wrong answer why."""

import pytest

from grader.authoring.verify import prove
from grader.course.course import Course
from grader.grading import grade
from grader.keys import key_for
from tests.answers import ENGINE, edited

DOUBLE = {"solution.py": "def f(n):\n    return 2.0 * n\n"}
OUTPUT = {"kind": "output", "forward": None, "answer": "f", "inputs": None, "points": {"y": 1}}
WRONG_ON_THE_RIGHT = edited(ENGINE, "other.grad += self.data", "other.grad += 2 * self.data")


def drawing_only(condition):
    cases = f"def cases(draw):\n    n = draw.rng.random()\n    assert {condition}\n    yield {{'inputs': {{'n': n}}}}\n"
    return DOUBLE | {"cases.py": cases}


def test_a_secret_seed_that_draws_nothing_fair_gives_way(author, sandbox):
    """This cases.py raises on every number but those of the public seed and of verify's first."""
    course = Course(author(files=drawing_only("True"), **OUTPUT))
    known = [case.call.inputs["n"] for case in key_for(course, "cube", "verify-1", keep=False).cases]
    course = Course(author(files=drawing_only(f"n in {known}"), **OUTPUT))
    assert prove(course, "cube", sandbox, 1, False).problems == []
    assert [case.call.inputs["n"] for case in key_for(course, "cube", "secret", keep=False).cases] == known
    assert "AssertionError" in prove(course, "cube", sandbox, 2, False).problems[0]  # verify's own never give way


def test_fresh_cases_stay_secret_while_some_seeds_work(author):
    course = Course(author(files=drawing_only("True"), **OUTPUT))
    (public,) = (case.call.inputs["n"] for case in key_for(course, "cube").cases)
    course = Course(author(files=drawing_only(f"n == {public} or n > 0.3"), **OUTPUT))
    assert len({key_for(course, "cube", str(seed), keep=False).cases[1].request for seed in range(20)}) == 20


def test_a_mark_that_depends_on_the_seed_is_a_warning(author, sandbox):
    cases = "def cases(draw):\n    yield {'check': 'y', 'inputs': {'n': -draw.rng.random()}}\n"
    cases += "    yield {'check': 'z', 'inputs': {'n': draw.rng.normal()}}\n"
    # The second case shows this mistake only if it happens to be negative, and the public one must not be.
    fields = OUTPUT | {"points": {"y": 1, "z": 1}}
    mistakes = [{"id": "wrong-sign", "replace": "2.0 * n", "with": "2.0 * abs(n)"}]
    course = Course(author(files=DOUBLE | {"cases.py": cases}, mistakes=mistakes, **fields))
    proof = prove(course, "cube", sandbox, 6, False)
    assert proof.problems == []
    assert ["mistakes[0]: the seed decides the mark" in each for each in proof.warnings] == [True]


@pytest.mark.parametrize(
    ("more", "wrong", "message"),
    [
        ({"stage": "mul/upstream"}, WRONG_ON_THE_RIGHT, "the gradient of `b` is wrong"),
        ({"may_raise": True}, ENGINE + "Value.__mul__ = lambda *_: 1 / 0", "nothing shows that `all` works"),
        ({"optional": ["tanh"]}, ENGINE + "Value.tanh = None", "nothing shows that `all` works"),
    ],
    ids=["a stage of the author's", "may raise", "optional"],
)
def test_a_lost_point_always_has_a_finding(author, sandbox, more, wrong, message):
    case = {"program": "L = a * b", "check": "all", **more}
    cases = f"def cases(draw):\n    yield {case} | {{'inputs': {{'a': draw.rng.random(), 'b': 3.0}}}}\n"
    fields = {"kind": "engine", "forward": None, "answer": "Value", "inputs": None, "points": {"all": 1}}
    course = Course(author(files={"solution.py": ENGINE, "cases.py": cases}, **fields))
    (finding,) = grade(key_for(course, "cube"), course.recipe("cube").with_text(wrong), sandbox, locate=False).findings
    assert finding.message == message and "a * b" in finding.case
