import pytest

from grader.course.course import open_course
from grader.keys import key_for
from grader.model.errors import UserError

YAML = """\
title: Double
kind: backward
forward: double
answer: double_backward
inputs: {x: [N]}
points: {dx: 1}
mistakes:
  - {id: wrong-sign, replace: "2 * dout", with: "-2 * dout"}
"""
SOLUTION = "def double(x):\n    return 2 * x\n\ndef double_backward(dout, x):\n    return 2 * dout\n"


@pytest.fixture
def build(tmp_path):
    def run(yaml=YAML, course="title: Mine", solution=SOLUTION):
        (folder := tmp_path / "double").mkdir(exist_ok=True)
        (tmp_path / "course.yaml").write_text(course)
        for name, text in {"exercise.yaml": yaml, "solution.py": solution, "prompt.md": "", "starter.py": ""}.items():
            (folder / name).write_text(text)
        return key_for(open_course(tmp_path), "double")

    return run


def test_a_few_lines_of_yaml_make_an_exercise(build):
    assert build().exercise.file == "double.py"
    assert build("\ufeff" + YAML.replace("\n", "\r\n")).exercise.points == {"dx": 1}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("points:", "ponts:", "line 6: ponts: there is no such field. Did you mean `points`?"),
        ("with:", "whith:", "line 8: mistakes[0].whith: there is no such field. Did you mean `with`?"),
        ("kind: backward", "kind: backwards", "line 2: kind: must be backward, engine, layer,"),
        ("title: Double\n", "", "the field `title` is missing"),
        ("{dx: 1}", "{dx: many}", "line 6: points: expected `float`, got text"),
        ("{dx: 1}", "{dx: -1}", "line 6: points: expected `float` >= 0"),
        ("{dx: 1}", "{dy: 1}", "line 6: points: none of these is a gradient"),
        ("{dx: 1}", "{dx: 1", "not valid YAML"),
        ("kind: backward", "kind: backward\ntitle: Again", "line 3: title: given twice"),
        ("kind: backward", "kind: backward\nhints:\n  - Note: this", "line 4: hints[0]: expected text, got a mapping"),
        ("wrong-sign", "wrong-sing", "line 8: mistakes[0].id: `wrong-sing` is not in mistakes.yaml. Did you mean"),
        ('replace: "2 * dout"', 'replace: "dout"', "line 8: mistakes[0]: 'dout' must match the answer once"),
        ("forward: double", "forward: triple", "line 3: forward: the solution defines no `triple`"),
        ("answer: double_backward", "answer: backward", "line 4: answer: it does not load"),
        ("kind: backward", "kind: backward\nsolution: gone.py", "line 3: solution: there is no file"),
        ("[N]", "[" * 100 + "]" * 100, "nested more than 20 levels"),
        (YAML, "", "the file is empty"),
        (YAML, "a: &a [*a, *a]", "more than 50,000 values"),
    ],
)
def test_a_fault_gets_the_file_the_field_and_the_reason(build, old, new, message):
    with pytest.raises(UserError) as caught:
        build(YAML.replace(old, new))
    assert "exercise.yaml" in str(caught.value)
    assert message in str(caught.value)


def test_a_wrong_solution_is_caught_by_the_finite_differences(build):
    with pytest.raises(UserError, match="the solution's `dx` does not agree with the slope of the forward"):
        build(solution=SOLUTION.replace("2 * dout", "2 * dout * 1.001"))


def test_a_course_reuses_bundled_exercises_by_id(build, tmp_path):
    assignments = "title: Mine\nassignments:\n  - {id: one, title: One, exercises: [mul-backward]}\n"
    build(course=assignments)
    assert open_course(tmp_path).ids == ("mul-backward", "double")
    with pytest.raises(UserError, match=r"course.yaml, line 3: assignments\[0\].exercises\[0\].*`mul-backward`\?"):
        build(course=assignments.replace("mul-backward", "mul-backwards"))
