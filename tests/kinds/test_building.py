"""From an author's files to cases, on small courses written here."""

import textwrap

import numpy as np
import pytest

from grader.course.course import open_course
from grader.grading import grade
from grader.keys import key_for
from grader.keys.case_builder import build_cases
from grader.kinds.draws import Drawer
from grader.model.errors import UserError
from grader.model.source import Part, Source
from grader.values.arrays import as_array
from grader.values.trees import arguments_of

CUBE = """
import numpy as np

def cube(x):
    return x**3

def cube_backward(dout, x):
    return dout * 3 * x**2
"""
FROM_SHAPES = "kind: backward\nforward: cube\nanswer: cube_backward\ninputs: {x: [N, D]}\npoints: {dx: 1}"


@pytest.fixture
def authored(tmp_path):
    """A course whose one exercise is called `own`."""

    def write(spec, solution=CUBE, **more):
        (tmp_path / "course.yaml").write_text("title: Sample\n")
        files = {"exercise.yaml": f"title: Own\n{spec}\n", "prompt.md": "", "starter.py": "", "solution.py": solution}
        (tmp_path / "own").mkdir()
        for name, text in (files | {f"{name}.py": text for name, text in more.items()}).items():
            (tmp_path / "own" / name).write_text(textwrap.dedent(text))
        return open_course(tmp_path)

    return write


def graded_cases(course, seed=None):
    return [case for case in build_cases(course.recipe("own"), seed) if case.role == "graded"]


def inputs(case):
    return arguments_of(case.call)


def marked(course, sandbox, source):
    return grade(key_for(course, "own", "seed"), Source("own.py", (Part(source),)), sandbox)


def statuses(report):
    return {check.name: check.status for check in report.checks}


def test_expected_gradients_are_the_slopes_of_the_forward(authored):
    cases = graded_cases(authored(FROM_SHAPES))
    assert {"all sizes equal", "all sizes different", "N = 1", "D = 1", "all sizes 1"} == {c.label for c in cases}
    for case in cases:
        given = inputs(case)
        np.testing.assert_allclose(as_array(case.expected["dx"].value), given["dout"] * 3 * given["x"] ** 2, atol=1e-7)


def test_each_draw_meets_two_upstream_gradients_of_opposite_signs(authored):
    cases = graded_cases(authored(FROM_SHAPES))
    for first, second in zip(cases[::2], cases[1::2], strict=True):
        assert (inputs(first)["x"] == inputs(second)["x"]).all()
        assert (inputs(first)["dout"] * inputs(second)["dout"] < 0).all()


def test_a_seed_decides_the_cases(authored):
    course = authored(FROM_SHAPES)
    public, one, again, other = ([c.request for c in graded_cases(course, s)] for s in (None, "a", "a", "b"))
    assert one == again
    assert len({public[-1], one[-1], other[-1]}) == 3


def test_a_case_with_a_size_of_one_cannot_earn_a_point(authored):
    for case in graded_cases(authored(FROM_SHAPES)):
        assert bool(case.stage) == (1 not in case.sizes.values())


@pytest.mark.parametrize(
    ("spec", "solution", "reason"),
    [
        (FROM_SHAPES, CUBE.replace("* 3 *", "* 3.001 *"), "does not agree with the slope of the forward"),
        (FROM_SHAPES, CUBE.replace("x**3", "0 * x"), "every slope is zero"),
        (FROM_SHAPES, CUBE.replace("x**3", "np.log(-x * x)"), "not finite"),
        (FROM_SHAPES, CUBE.replace("dout, x", "x"), "must take `dout` first"),
        (FROM_SHAPES.replace("{dx: 1}", "{slope: 1}"), CUBE, "none of these is a gradient"),
        (FROM_SHAPES.replace("forward: cube", "forward: cub"), CUBE, "defines no `cub`"),
    ],
)
def test_an_unsound_exercise_is_refused_with_the_reason(authored, spec, solution, reason):
    with pytest.raises(UserError, match=reason):
        graded_cases(authored(spec, solution))


def test_a_draw_on_a_kink_is_drawn_again(authored):
    solution = CUBE.replace("x**3", "abs(x)").replace("3 * x**2", "np.sign(x)")
    cases = """
        def cases(draw):
            for _ in range(10):
                yield {"inputs": {"x": draw.rng.choice([-1.0, 0.0, 2.0], 2)}}
    """
    drawn = graded_cases(authored(FROM_SHAPES, solution, cases=cases))
    assert len(drawn) == 20
    assert all(inputs(case)["x"].all() for case in drawn)


def test_an_error_in_the_authors_code_gets_its_line(authored):
    with pytest.raises(UserError, match=r"cases\.py, line 2: .*ZeroDivisionError"):
        graded_cases(authored(FROM_SHAPES, cases="def cases(draw):\n    yield 1 / 0\n"))


def test_few_sizes_stay_small_and_still_vary():
    sizes = [size.sizes for size in Drawer(np.random.default_rng(0), None).few_sizes("A", "B", "C", "D")]
    assert max(np.prod(list(lengths.values())) for lengths in sizes) <= 120
    assert {len(set(lengths.values())) for lengths in sizes} >= {1, 4}
    assert any(1 in lengths.values() for lengths in sizes)


def test_a_right_forward_pass_earns_its_point_while_the_backward_pass_is_a_gap(authored, sandbox):
    cases = """
        def cases(draw):
            for call, output in (("cube", "out"), ("cube_backward", "dx")):
                yield {"inputs": {"x": draw.size(N=3).array("N")}, "call": call, "outputs": [output]}
    """
    course = authored(
        "kind: backward\nforward: cube\nanswer: [cube, cube_backward]\npoints: {out: 1, dx: 2}", cases=cases
    )
    assert marked(course, sandbox, CUBE).score == 3
    report = marked(course, sandbox, CUBE.replace("return dout * 3 * x**2", "raise NotImplementedError"))
    assert statuses(report) == {"out": "passed", "dx": "error"}


def test_a_check_waits_for_the_stage_that_it_needs(authored, sandbox):
    cases = """
        def cases(draw):
            for check, needs, shape in (("vector", [], [3]), ("matrix", ["vector"], [2, 3])):
                inputs = {"x": draw.size().array(*shape)}
                yield {"inputs": inputs, "check": check, "stage": check, "needs": needs, "outputs": ["dx"]}
    """
    course = authored(FROM_SHAPES.replace("{dx: 1}", "{vector: 1, matrix: 1}"), cases=cases)
    report = marked(course, sandbox, CUBE.replace("* 3 *", "* 2 *"))
    assert statuses(report) == {"vector": "failed", "matrix": "skipped"}
    assert [finding.where for finding in report.findings] == ["vector"]


def test_a_measured_output_is_worked_out_again_so_a_claim_earns_nothing(authored, sandbox):
    solution = "def root(a):\n    return {'x': a**0.5, 'error': 0.0, 'curve': [3.0, 2.0]}\n"
    driver = """
        def run(student, a):
            return student.root(a)

        def measure(returned, a):
            return abs(returned["x"] ** 2 - a)
    """
    cases = """
        def cases(draw):
            yield {
                "check": "root",
                "inputs": {"a": draw.rng.uniform(2, 9)},
                "outputs": ["x", "error", "curve"],
                "measured": ["error"],
                "expect": {"error": {"below": 1e-6}, "curve": {"shown": True}},
            }
    """
    course = authored("kind: output\nanswer: root\npoints: {root: 1}", solution, driver=driver, cases=cases)
    assert marked(course, sandbox, solution.replace("a**0.5", "a")).score == 0
    other = marked(course, sandbox, solution.replace("a**0.5", "-(a**0.5)").replace("2.0", "7.0"))
    assert other.score == 1
    assert [(curve.yours, curve.expected) for curve in other.curves] == [((3, 7), (3, 2))]
