"""Weak tests that published courses have used. None gets past `grader verify --mutate`."""

import pytest

SOFTMAX = """import numpy as np
def cube(x):
    return (np.exp(x) / np.exp(x).sum()).sum()
def cube_backward(x):
    return np.zeros_like(x)
"""
POWER = """def cube(x, n):
    return x**n
def cube_backward(dout, x, n):
    return dout * n * x ** (n - 1)
"""
POWER_CASES = """def cases(draw):
    for size in draw.sizes("N"):
        yield {"size": size, "inputs": {"x": size.array("N"), "n": int(draw.rng.integers(1))}}
"""
CACHED = """import numpy as np
def cube(x):
    return np.tanh(x)
def cube_backward(dout, x, out):
    return dout * (1 - out**2)
"""
RECOMPUTED = [{"replace": "out**2", "with": "np.tanh(x)**2"}]


def changes(proof):
    assert not proof.broken
    return "\n".join(proof.problems)


def test_the_sum_of_a_softmax(proved):
    proof = proved({"solution.py": SOFTMAX})
    assert proof.broken
    assert "an answer of all zeros would pass" in proof.problems[0]


def test_an_upstream_of_ones_cannot_see_that_it_is_ignored(proved):
    driver = "def run(student, x):\n    return student.cube_backward(0 * x + 1, x)\n"
    assert 'with: "return slope"' in changes(proved({"driver.py": driver}, kind="output", mutate=True))


def test_an_upstream_of_ones_cannot_see_element_order(proved):
    files = {
        "solution.py": "def cube_backward(dout, x):\n    return dout.T.reshape(x.shape) * x\n",
        "driver.py": "def run(student, x):\n    return student.cube_backward(0 * x.T + 1, x)\n",
    }
    proof = proved(files, kind="output", inputs={"x": ["N", "D"]}, mutate=True)
    assert 'replace: "return dout.T", with: "return dout"' in changes(proof)


def test_an_exponent_that_is_always_zero(proved):
    proof = proved({"solution.py": POWER, "cases.py": POWER_CASES})
    assert proof.broken
    assert "every slope is zero" in proof.problems[0]


def test_an_exponent_that_is_always_zero_where_values_are_compared(proved):
    cases = POWER_CASES.replace('{"x"', '{"dout": size.array("N"), "x"')
    assert "(n + 1" in changes(proved({"solution.py": POWER, "cases.py": cases}, kind="output", mutate=True))


@pytest.mark.parametrize(
    ("kind", "inputs", "complaint"),
    [
        ("backward", {"x": ["N"], "out": ["N"]}, "does not agree with the slope of the forward"),
        ("output", {"dout": ["N"], "x": ["N"], "out": ["N"]}, "this right answer gets 0 of 2"),
    ],
)
def test_a_cache_drawn_at_random(proved, kind, inputs, complaint):
    (problem,) = proved({"solution.py": CACHED}, kind=kind, inputs=inputs, also_right=RECOMPUTED).problems
    assert complaint in problem


def test_a_loose_tolerance_on_one_element(proved):
    files = {
        "driver.py": "def run(student, dout, x):\n    return student.cube_backward(dout, x)[0]\n",
        "cases.py": """def cases(draw):
    for size in draw.sizes("N"):
        inputs = {"dout": size.array("N"), "x": size.array("N")}
        yield {"size": size, "inputs": inputs, "expect": {"dx": {"tolerance": 1e-2}}}
""",
    }
    assert 'with: "return dout * slope * 1.005"' in changes(proved(files, kind="output", mutate=True))
