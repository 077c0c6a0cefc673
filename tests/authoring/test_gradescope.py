import io
import json
import os
import subprocess
import tarfile
import time
import zipfile

import pytest

from grader.authoring.autograder import grade_by
from grader.authoring.gradescope_zip import autograder_zip
from grader.authoring.templating import filled
from grader.course.course import Course
from grader.keys import key_for
from grader.model.errors import UserError
from grader.model.source import Part, Source
from tests.authoring.planted import planted
from tests.docker_engine import docker_engine  # noqa: F401

ID, FILE = "place-the-transpose", "place_the_transpose.py"
SLEEPER = "import time\ndef cube_backward(dout, x):\n    time.sleep(1000)\n"


def test_the_zip_carries_a_solution_from_outside_the_course(author, cli, tmp_path):
    course = author(solution="../../common/layers.py")
    (tmp_path / "common").mkdir()
    (course / "cube" / "solution.py").rename(tmp_path / "common" / "layers.py")
    author("not-chosen")
    (course / "course.yaml").write_text(f"title: T\nassignments: [{{id: a, title: A, exercises: [{ID}, cube]}}]\n")
    assert "points to 8." in cli("gradescope", "--assignment", "a", "--course", course).stdout
    with zipfile.ZipFile(tmp_path / "autograder.zip") as archive:
        assert all(archive.getinfo(name).external_attr >> 16 & 0o111 for name in ("setup.sh", "run_autograder"))
        archive.extractall(tmp_path / "source")
    carried = Course(tmp_path / "source" / json.loads((tmp_path / "source" / "settings.json").read_text())["course"])
    assert carried.ids == (ID, "cube")
    assert key_for(carried, "cube") == key_for(Course(course), "cube")


def test_an_absolute_path_is_refused(author, tmp_path):
    course = Course(author(solution=str(tmp_path / "course" / "cube" / "solution.py")))
    with pytest.raises(UserError, match="will not be there on Gradescope"):
        autograder_zip(course, ["cube"])


@pytest.mark.slow
@pytest.mark.parametrize(("cpu_seconds", "status"), [(1, "timeout"), (60, "grader-fault")])
def test_an_exercise_that_hangs_costs_no_other_its_marks(author, cpu_seconds, status):
    author("hangs", limits={"cpu_seconds": cpu_seconds})
    course = Course(author("right"))
    keys = {each: key_for(course, each) for each in course.ids}
    answers = {"hangs": SLEEPER, "right": course.recipe("right").solution}
    answers = {each: Source("answer.py", (Part(text),)) for each, text in answers.items()}
    hangs, right = grade_by(time.monotonic() + 6, keys, answers, course.imports)
    assert (hangs.status, right.status) == (status, "passed")


class Gradescope:
    """A container laid out like Gradescope's, with its default limits."""

    def __init__(self, container):
        self.container = container

    def put(self, folder, files):
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w") as archive:
            for name, content in files.items():
                member = tarfile.TarInfo(name)
                data = content.encode() if isinstance(content, str) else content
                member.size, member.mode = len(data), 0o755
                archive.addfile(member, io.BytesIO(data))
        self.run(f"mkdir -p {folder}")
        self.container.put_archive(folder, packed.getvalue())

    def run(self, script, **environment):
        status, output = self.container.exec_run(["bash", "-ec", script], environment=environment)
        assert status == 0, output.decode()
        return output.decode()

    def grade(self, files, **environment):
        self.run("cd /autograder; rm -rf submission results; mkdir -m 777 submission results")
        self.put("/autograder/submission", files)
        self.run("cd /autograder; ./run_autograder >results/stdout 2>&1", **environment)
        return json.loads(self.run("cat /autograder/results/results.json"))


@pytest.fixture(scope="module")
def gradescope(docker_engine, course):  # noqa: F811
    image = os.environ["GRADER_DOCKER_BASE"]
    container = docker_engine.containers.run(image, "sleep 900", detach=True, network_mode="none", mem_limit="768m")
    try:
        host = Gradescope(container)
        with zipfile.ZipFile(io.BytesIO(autograder_zip(course, ["mul-backward", ID]))) as archive:
            host.put("/autograder/source", {name: archive.read(name) for name in archive.namelist()})
        host.run("cp /autograder/source/run_autograder /autograder/; bash /autograder/source/setup.sh")
        yield host
    finally:
        container.remove(force=True)


def scores(results):
    return [results["score"], *(test["score"] for test in results["tests"])]


@pytest.mark.docker
def test_right_answers_get_full_marks(gradescope, course):
    files = {f"week 1/{course.exercise(each).file}": course.recipe(each).answer for each in ("mul-backward", ID)}
    results = gradescope.grade(files)
    assert scores(results) == [10, 4, 6]
    assert "Sandbox: native" in results["output"]


@pytest.mark.docker
def test_nothing_in_a_submission_changes_the_mark(gradescope, course):
    files = planted("/tmp/ran") | {FILE: course.recipe(ID).answer.replace("x.T @ dout", "-x.T @ dout")}
    files |= {".grader/handout.json": "{}", "results.json": '{"score": 10}', "settings.json": "{}"}
    results = gradescope.grade(files)
    assert scores(results) == [3, 0, 3]
    assert "there is no mul_backward.py" in results["tests"][0]["output"]
    gradescope.run("test ! -e /tmp/ran")


@pytest.mark.docker
def test_an_answer_can_neither_read_the_source_nor_write_the_results(gradescope):
    solution = gradescope.run("ls /opt/grader/lib/*/site-packages/grader/bundled/reference/layers.py").strip()
    attempts = [("/autograder/source/settings.json", "r"), (solution, "r"), ("/autograder/results/results.json", "w")]
    answer = f"""def linear_backward(dout, x, W, b):
    for path, mode in {attempts}:
        try:
            open(path, mode)
            print("opened")
        except PermissionError:
            print("refused")
"""
    output = gradescope.grade({FILE: answer})["tests"][1]["output"]
    assert (output.count("| refused"), output.count("| opened")) == (3, 0)


@pytest.mark.docker
def test_grading_ends_inside_the_time_limit(gradescope, course):
    """Left alone the sleeper would take 23 seconds, and the script's backstop would leave no score."""
    sleeper = "import time\nclass Value:\n    def __init__(self, x):\n        time.sleep(1000)\n"
    results = gradescope.grade({"mul_backward.py": sleeper, FILE: course.recipe(ID).answer}, TIMEOUT_SECONDS="22")
    assert "still running" in results["tests"][0]["output"] or "too short" in results["tests"][0]["output"]
    assert results["tests"][1]["status"] == "passed"


@pytest.mark.docker
def test_a_fault_leaves_results_with_no_score(gradescope):
    gradescope.run("mv /autograder/source/settings.json /tmp/")
    try:
        results = gradescope.grade({})
    finally:
        gradescope.run("mv /tmp/settings.json /autograder/source/")
    assert "no mark is recorded" in results["output"]
    assert "score" not in results


# Logs each call. It passes setup.sh's test of a Python only as the one that apt has installed.
STAND_IN = """#!/bin/sh
case "${0##*/} $*" in
    python3*" -I -c "*) [ "${0##*/}" = "$APT_BRINGS" ] && [ -e "$ROOT/apt-ran" ]; exit ;;
    apt-get*) touch "$ROOT/apt-ran" ;;
    *" -m venv "*) mkdir -p "$4/bin"; cp "$0" "$4/bin/python"; cp "$0" "$4/bin/uv" ;;
    "uv python install"*) [ -z "$DOWNLOAD_FAILS" ] || exit 1 ;;
    "uv python find"*) echo downloaded ;;
esac
echo "${0##*/} $*" >>"$ROOT/calls"
"""


@pytest.mark.parametrize(
    ("machine", "chosen"),
    [({"APT_BRINGS": "python3.12"}, ["python3.12"]), ({}, ["downloaded"]), ({"DOWNLOAD_FAILS": "1"}, [])],
)
def test_an_old_python_gets_a_newer_one_beside_it(tmp_path, machine, chosen):
    """apt and uv are stand-ins here. So this shows which commands setup.sh gives, and not that they work."""
    for name in ("python3", "python3.11", "python3.12", "python3.13", "apt-get", "downloaded"):
        (tmp_path / name).write_text(STAND_IN)
        (tmp_path / name).chmod(0o755)
    script = filled("gradescope/setup.sh").replace("/autograder/source", '"$ROOT"').replace("/opt/", '"$ROOT"/opt/')
    environment = machine | {"PATH": f"{tmp_path}:{os.defpath}", "ROOT": str(tmp_path)}
    done = subprocess.run(["bash", "-c", script], env=environment)
    calls = (tmp_path / "calls").read_text().splitlines()
    assert [call.split()[0] for call in calls if call.endswith("/opt/grader")] == chosen
    assert (done.returncode == 0) == calls[-1].endswith("autograder prepare") == bool(chosen)
