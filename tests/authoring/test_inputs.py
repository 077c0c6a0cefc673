"""Exercises whose inputs or calls are not plain arrays: each is sound, and each wrong answer is told why."""

import pytest

from grader.course.course import Course
from grader.grading import grade
from grader.keys import key_for
from tests.assignments.editing import lay

PAD = "import numpy as np\ndef f(x, pad):\n    return np.pad(x, pad)\ndef g(dout, x, pad):\n    (a, b), (c, d) = pad\n    assert type(pad) is tuple\n    return dout[a:-b, c:-d]\n"
EXERCISES = {
    "a dict of settings": ("def f(x, param):\n    return x * param['g']\ndef g(dout, x, param):\n    return dout * param['g']\n", {"x": ["N", "D"], "param": {"g": ["D"]}}, "dx"),
    "a list of arrays": ("def f(ws):\n    return sum((w**2).sum() for w in ws)\ndef g(ws):\n    return [2 * w for w in ws]\n", {"ws": [["N", "D"], ["D"]]}, "dws"),
    "a dict of parameters": ("def f(p):\n    return (p['W'] @ p['b']).sum()\ndef g(p):\n    return {'W': [p['b']] * len(p['W']), 'b': p['W'].sum(0)}\n", {"p": {"W": ["N", "D"], "b": ["D"]}}, "dp"),
    "nested tuples": (PAD, {"x": ["N", "D"], "pad": {"tuple": [{"tuple": [1, 1]}, {"tuple": [1, 2]}]}}, "dx"),
    "keywords": ("def f(x, **params):\n    return x * params['w']\ndef g(dout, x, **params):\n    return dout * params['w']\n", {"x": ["N"], "w": ["N"]}, "dx"),
    "another name for dout": ("def f(x):\n    return x**2\ndef g(grad_output, x):\n    return 2 * x * grad_output\n", {"x": ["N"]}, "dx"),
}  # fmt: skip


@pytest.mark.parametrize("name", EXERCISES)
def test_it_is_sound_and_every_mutant_is_told_why(proved, name):
    solution, inputs, check = EXERCISES[name]
    proof = proved({"solution.py": solution}, mutate=True, forward="f", answer="g", inputs=inputs, points={check: 1})
    assert proof.problems == [] and proof.mutants


def test_few_inputs_to_choose_from_still_give_every_seed_a_key(author):
    cases = "def cases(draw):\n    yield {'inputs': {'n': int(draw.rng.integers(3, 7))}}\n"
    files = {"solution.py": "def f(n):\n    return [0.0] * n\n", "cases.py": cases}
    course = Course(author(files=files, kind="output", forward=None, answer="f", inputs=None, points={"b": 1}))
    for seed in range(20):
        public, fresh = key_for(course, "cube", str(seed), keep=False).cases
        assert fresh.fresh and public.call != fresh.call


def test_a_program_without_a_stage_gives_a_finding(author, course, sandbox):
    cases = "def cases(draw):\n    for _ in range(3):\n"
    cases += "        yield {'program': 'L = a * b + a', 'inputs': dict(zip('ab', draw.rng.normal(size=2).tolist()))}\n"
    files = {"solution.py": (engine := course.recipe("mul-backward")).answer, "cases.py": cases}
    own = Course(author(files=files, kind="engine", forward=None, answer="Value", inputs=None, points={"general": 1}))
    for text in engine.mistakes():
        report = grade(key_for(own, "cube"), engine.with_text(text), sandbox)
        assert (
            report.status == "passed"
            or "the gradient of" in report.findings[0].message
            or "value" in report.findings[0].message
        )


def test_a_rule_that_is_registered_with_a_package_counts(cli, author, tmp_path):
    course = lay(author(), {"course.yaml": "title: T\nimports: [fw]"})
    framework = "class custom:\n    def __init__(self, f):\n        pass\n    def define(self, rule):\n        self.rule = rule\n"
    answer = "from fw import custom\n@custom\ndef cube(x):\n    return x**3\ncube.define(lambda d, x: 3 * d * x**2)\n"
    answer += "def cube_backward(dout, x):\n    return cube.rule(dout, x)\n"
    lay(tmp_path, {"lib/fw/__init__.py": framework, "work/cube.py": answer})
    assert cli("check", "work", "--course", course, env={"PYTHONPATH": str(tmp_path / "lib")}).returncode == 0
