import pytest

from grader.course.course import Course
from grader.keys import key_for
from grader.sandbox.inside import wire

SIGN = {"replace": "dout * slope", "with": "-dout * slope"}
SAME = {"replace": "dout * slope", "with": "slope * dout"}


def test_a_sound_exercise_has_no_problems(proved):
    proof = proved(mistakes=[{"id": "wrong-sign", **SIGN}], also_right=[SAME], hints=["Use the chain rule."])
    assert (proof.problems, proof.broken, proof.right, proof.wrong) == ([], False, 2, 2)


@pytest.mark.parametrize(
    ("fields", "field", "reason"),
    [
        ({"also_right": [SAME, SIGN]}, "also_right[1]", "gets 0 of 2"),
        ({"mistakes": [{"id": "wrong-sign", **SAME}]}, "mistakes[0]", "gets full marks"),
        ({"mistakes": [{"id": "wrong-sign", **SIGN}, {"id": "wrong-axis", **SIGN}]}, "mistakes[1]", "as `wrong-sign`"),
        ({"hints": ["Think.", "Write slope=3*x ** 2."]}, "hints[1]", "gives away a line"),
        ({"hints": ["It is dout * slope."]}, "hints[0]", "gives away a line"),
        ({"mistakes": [{"id": "wrong-sign", "try": "return dout * slope", **SIGN}]}, "mistakes[0].try", "gives away"),
    ],
)
def test_a_problem_has_its_file_line_and_field(proved, fields, field, reason):
    proof = proved(**fields)
    assert not proof.broken
    assert any("exercise.yaml, line " in each and f": {field}: " in each and reason in each for each in proof.problems)


def test_every_edit_that_does_not_apply_is_reported(proved):
    gone = {"replace": "gone", "with": ""}
    proof = proved(mistakes=[{"id": "wrong-sign", **gone}], also_right=[SAME, gone])
    assert [each.split(": ")[1] for each in proof.problems] == ["mistakes[0]", "also_right[1]"]
    assert proof.broken


def test_a_starter_must_not_pass(proved):
    (problem,) = proved({"starter.py": "def cube_backward(dout, x):\n    return 3 * x * x * dout\n"}).problems
    assert "starter.py gets full marks" in problem


def test_the_course_s_shared_advice_must_not_leak(proved, author):
    (author() / "mistakes.yaml").write_text("wrong-sign: {says: A sign., try: 'Use slope = 3 * x**2'}\n")
    (problem,) = proved(mistakes=[{"id": "wrong-sign", **SIGN}]).problems
    assert "the feedback on this mistake gives away" in problem


def test_a_hint_may_quote_the_starter(proved):
    starter = "def cube_backward(dout, x):\n    slope = 0\n    return dout * slope\n"
    assert proved({"starter.py": starter}, hints=["Look above `return dout * slope`."]).problems == []


def test_a_right_answer_that_fails_only_on_fresh_cases_is_found(proved, author):
    public = [wire.decode(case.request)["inputs"]["x"].tolist() for case in key_for(Course(author()), "cube").cases]
    memorised = {"replace": "dout * slope", "with": f"dout * slope * (x.tolist() in {public})"}
    (problem,) = proved(also_right=[memorised]).problems
    assert "on the fresh cases of seed 1" in problem


def test_broken_exercises_do_not_hide_the_others(author, cli):
    author("a-misspelt", hint=["x"])
    author("b-exits", {"cases.py": "import os\nos._exit(3)\n"})
    author("c-unsound", also_right=[SIGN])
    done = cli("verify", "--course", author("d-sound"), "--seeds", 1, "--jobs", 2)
    assert done.returncode == 2
    verdicts = [line.split()[:2] for line in done.stdout.splitlines() if line.startswith(("ok", "FAIL"))]
    assert verdicts == [["FAIL", "a-misspelt"], ["FAIL", "b-exits"], ["FAIL", "c-unsound"], ["ok", "d-sound"]]
    assert "hint: there is no such field. Did you mean `hints`?" in done.stdout
    assert "b-exits: its code ended the process" in done.stdout


def test_an_unsound_exercise_exits_with_1_and_seeds_stay_out_of_the_cache(author, cli, tmp_path):
    done = cli("verify", "cube", "--course", author(also_right=[SIGN]), env={"GRADER_CACHE": str(tmp_path / "cache")})
    assert done.returncode == 1
    assert len(list((tmp_path / "cache" / "keys").iterdir())) == 1
