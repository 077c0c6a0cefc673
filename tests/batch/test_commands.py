import json
import os
import pty
import re
import resource
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

MANUAL = Path(__file__).parents[2] / "docs" / "instructors.md"


@pytest.mark.slow
def test_the_demo_shows_feedback_and_can_be_run_again(tmp_path, cli, sheet):
    for _ in range(2):
        demo = cli("demo")
        assert demo.returncode == 0, demo.stderr
    assert "expected" in demo.stdout and "demo-results/reports" in demo.stdout
    assert [path.name for path in tmp_path.iterdir()] == ["demo-results"]
    first = json.loads((tmp_path / "demo-results/reports/sample-01.json").read_text())
    assert first["score"] == first["max_score"]
    assert len(set(sheet("demo-results/grades.csv", "total").values())) > 3


def test_the_demo_leaves_other_results_alone(cli, write):
    write({"out/grades.csv": "mine"})
    assert "holds other files" in cli("demo", "-o", "out").stderr


def test_a_terminal_gets_a_progress_bar_and_results_among_the_folders_are_no_student(tmp_path, small, write, sheet):
    write({"class/a/double.py": 2, "class/out/reports/old.txt": ""})
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "grader", "batch", ".", "-o", "out", "--course", small.folder, "--jobs", "1"]
    with subprocess.Popen(command, cwd=tmp_path / "class", stderr=theirs, env=os.environ | {"TERM": "xterm"}) as batch:
        os.close(theirs)
        shown = b""
        with pytest.raises(OSError):  # at the end of a terminal's output
            while True:
                shown += os.read(ours, 4096)
    os.close(ours)
    assert batch.returncode == 0 and b"Writing reports" in shown
    assert sheet("class/out/grades.csv", "total") == {"a": "2"}


def test_the_gradebook_stays_out_of_the_reports(cli, write):
    write({"class/a/mul_backward.py": ""})
    refusal = cli("batch", "class", "-o", "out", "--gradebook", "out/reports/term.sqlite")
    assert refusal.returncode == 2 and "handed out" in refusal.stderr


@pytest.mark.slow
def test_a_full_disk_is_a_clear_error_and_the_gradebook_stays_whole(cli, small, write, sheet):
    command = ("batch", "class", "-o", "out", "--course", small.folder)
    write({"class/a/double.py": 2})
    assert cli(*command).returncode == 0
    write({f"class/s{n}/double.py": f"# {'x' * 9000}\ndef backward(d, x): return (2 * d,)" for n in range(100)})
    full = cli(*command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (600_000, 600_000)))
    assert full.returncode == 2 and "disk may be full" in full.stderr and "Traceback" not in full.stderr
    assert sheet("out/grades.csv", "total") == {"a": "2"}
    assert "kept" in cli(*command).stdout
    assert list(sheet("out/grades.csv", "total").values()) == ["2"] * 101


@pytest.mark.slow
def test_the_manual_runs_as_written(tmp_path, cli, course, write, sheet):
    manual = MANUAL.read_text()
    right, wrong = course.recipe("mul-backward").answer, course.recipe("mul-backward").mistakes()[0]
    write(
        {
            "course/course.yaml": re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1],
            "times.csv": re.search(r"```csv\n(.*?)```", manual, re.DOTALL)[1],
            "teams.csv": "username,group\nstudent-a,One\nstudent-d,One\n",
            "submissions/astudent_1001_5001_mul_backward.py": right,
            "submissions/bstudent_LATE_1002_5002_mul_backward.py": right,
            "submissions/cstudent_1003_5003_mul_backward.py": wrong,
            "export.csv": "Student,ID,SIS Login ID,Section,Homework 1 (70)\n"
            + "".join(f'"{x}, Student",{1001 + n},student-{x.lower()},1,\n' for n, x in enumerate("ABCD")),
        }
    )
    subprocess.run([sys.executable, "-m", "zipfile", "-c", "submissions.zip", "submissions"], cwd=tmp_path, check=True)
    environment, said = {}, {}
    for line in "".join(re.findall(r"```console\n(.*?)```", manual, re.DOTALL)).splitlines():
        if line.startswith("$ export "):
            environment.update([line.removeprefix("$ export ").split("=")])
        elif line.startswith("$ grader "):
            done = cli(*(words := shlex.split(line)[2:]), env=environment)
            assert done.returncode == 0, (line, done.stderr)
            said[words[1]] = done.stdout

    most = sum(course.exercise("mul-backward").points.values())
    assert sheet("hw1/grades.csv", "days_late", "slip_days")["bstudent"] == ("3", "2")
    assert float(sheet("hw1/grades.csv", "total")["bstudent"]) == pytest.approx(0.9 * most)
    uploaded = [row.rpartition(",")[2] for row in (tmp_path / "upload.csv").read_text().splitlines()[1:]]
    assert uploaded == [f"{most:g}", f"{most:g}", "3", ""]
    assert list(sheet("term.csv", "total").values()) == uploaded
    assert "Nothing has changed" in said["merge"] and said["roster"].startswith("Students: 4")
    assert "set to 3 by" in said["show"] and "Replayed:" in said["replay"]
    assert "Name it with --course" in cli("gradebook", "show", "student-a").stderr
