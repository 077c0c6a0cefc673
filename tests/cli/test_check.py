import json
import resource
import shutil

import pytest

from grader.course.course import BUNDLED
from tests.answers import ENGINE, LINEAR, notebook


def test_a_right_answer_exits_with_0_and_the_json_keeps_its_contract(cli, tmp_path):
    (tmp_path / "place_the_transpose.py").write_text(LINEAR)
    (tmp_path / "Mul_Backward (1).ipynb").write_text(notebook("%matplotlib inline", ENGINE))
    done = cli("check", "--format", "json")
    report = json.loads(done.stdout)
    assert done.returncode == 0
    assert (report["format"], report["score"], report["max_score"], report["sandbox"]) == (1, 10, 10, "native")
    assert [(each["id"], each["status"]) for each in report["exercises"]] == [
        ("mul-backward", "passed"),
        ("place-the-transpose", "passed"),
    ]


def test_a_wrong_answer_exits_with_1_and_is_told_why(cli, tmp_path):
    (tmp_path / "anything.py").write_text(LINEAR.replace("x.T @ dout", "dout.T @ x"))
    done = cli("check", "anything.py", "-e", "place-the-transpose", "--format", "json", "-o", "out/report.json")
    (exercise,) = json.loads((tmp_path / "out" / "report.json").read_text())["exercises"]
    assert done.returncode == 1
    assert exercise["checks"][1] == {"name": "dW", "status": "failed", "score": 0, "max_score": 3}
    wanted = {"mistake": "misplaced-transpose", "where": "dW", "file": "anything.py", "line": 5}
    assert wanted.items() <= exercise["findings"][0].items()


def test_deleting_work_never_turns_a_check_green(cli, tmp_path):
    (tmp_path / "mul_backward.py").write_text(ENGINE)
    done = cli("check", "-e", "mul-backward", "-e", "fix-accumulation", "--format", "json")
    assert done.returncode == 1
    assert [(e["status"], e["score"]) for e in json.loads(done.stdout)["exercises"]] == [
        ("passed", 4),
        ("missing", None),
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Found no exercise"),
        (["gone.py"], "no file or folder gone.py"),
        (["-e", "mul-backwrd"], "Did you mean `mul-backward`?"),
        (["--assignment", "none"], "Choose from: scalars"),
        (["--course", "."], "holds no course.yaml"),
    ],
)
def test_wrong_usage_exits_with_2_and_no_traceback(cli, arguments, message):
    done = cli("check", *arguments)
    assert (done.returncode, message in done.stderr, "Traceback" in done.stderr) == (2, True, False)


def test_a_course_that_merely_lies_nearby_is_not_loaded(cli, tmp_path):
    shutil.copytree(BUNDLED / "place-the-transpose", tmp_path / "place-the-transpose")
    (tmp_path / "place-the-transpose" / "cases.py").write_text("open('ran', 'w')")
    (tmp_path / "course.yaml").write_text("title: Planted")
    (tmp_path / "numpy.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    (tmp_path / "place_the_transpose.py").write_text(LINEAR)
    assert cli("check").returncode == 0
    assert not (tmp_path / "ran").exists()


def test_start_writes_what_list_names_and_never_overwrites(cli, tmp_path, course):
    listed = json.loads(cli("list", "--format", "json").stdout)
    assert [each["id"] for each in listed] == list(course.ids)
    assert {"id": "place-the-transpose", "file": "place_the_transpose.py", "max_score": 6}.items() <= next(
        each for each in listed if each["title"] == "Place the transpose"
    ).items()
    (tmp_path / "mul_backward.py").write_text("my work")
    (tmp_path / "own_engine.ipynb").write_text("my notebook")
    assert cli("start", ".").returncode == 0
    assert (tmp_path / "mul_backward.py").read_text() == "my work"
    assert {path.name for path in tmp_path.glob("*.py")} == {each["file"] for each in listed} - {"own_engine.py"}
    assert (tmp_path / "mul_backward.md").read_text() == course.exercise("mul-backward").prompt


@pytest.mark.parametrize("room", [0, 300])
def test_start_on_a_full_disk_leaves_no_part_of_a_file_and_a_rerun_mends_it(tmp_path, cli, course, room):
    command, prompt = ("start", "work", "-e", "unbroadcast"), tmp_path / "work/unbroadcast.md"
    full = cli(*command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    assert full.returncode == 2 and "work/unbroadcast" in full.stderr
    assert {file.name for file in prompt.parent.iterdir()} <= {"unbroadcast.py"}
    prompt.touch()  # as an earlier release would have left it
    again = cli(*command)
    assert again.returncode == 0 and "1 starters" not in again.stdout
    assert prompt.read_text(encoding="utf-8") == course.exercise("unbroadcast").prompt
