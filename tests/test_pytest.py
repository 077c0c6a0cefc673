import os
import subprocess
import sys
from importlib.metadata import distribution

from grader.authoring.handout import write_handout

TWO_LINES = "from grader.pytest import checks\ntest_exercise = checks({})\n"


def run(folder, arguments=""):
    (folder / "tests").mkdir(exist_ok=True)
    (folder / "tests" / "test_course.py").write_text(TWO_LINES.format(arguments))
    command = [sys.executable, "-P", "-m", "pytest", "-v", "-p", "no:cacheprovider"]
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True).stdout


def test_each_check_is_a_test_that_fails_with_the_feedback(course, tmp_path):
    write_handout(course, ["place-the-transpose", "mul-backward"], tmp_path, False, None)
    (tmp_path / "place_the_transpose.py").write_text(course.recipe("place-the-transpose").mistakes()[0])
    (tmp_path / "mul_backward.py").unlink()
    output = run(tmp_path)
    assert "test_exercise[place-the-transpose:dx] PASSED" in output
    assert "test_exercise[place-the-transpose:dW] FAILED" in output
    assert "test_exercise[mul-backward:mul] FAILED" in output
    assert "Sketch a layer with 2 inputs" in output


def test_a_misspelt_exercise_gets_a_message(tmp_path):
    output = run(tmp_path, "'mul-backwards'")
    assert "Did you mean `mul-backward`?" in output
    assert "UserError" not in output


def test_the_grader_is_no_plugin():
    assert {each.group for each in distribution("backprop-grader").entry_points} == {"console_scripts"}
