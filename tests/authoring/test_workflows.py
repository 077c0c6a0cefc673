"""The workflows and the action, with their own shell steps run as a runner would."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from grader.authoring.handout import write_handout
from grader.authoring.workflows import check_workflow, verify_workflow
from tests.authoring.planted import planted

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
ID, FILE = "place-the-transpose", "place_the_transpose.py"


def test_the_workflows_and_the_action_pass_actionlint(tmp_path):
    if not shutil.which("actionlint"):
        pytest.skip("actionlint is not on the PATH")
    (manual,) = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "ci.md").read_text(), re.S)
    # actionlint reads no composite action's steps, so they are linted as a workflow's.
    steps = re.sub(r"inputs\.\w+", "github.ref", json.dumps(ACTION["runs"]["steps"]))
    unpacked = yaml.safe_dump({"on": "push", "jobs": {"a": {"runs-on": "ubuntu-24.04", "steps": json.loads(steps)}}})
    workflows = [check_workflow("github", [ID]), verify_workflow("github"), manual, unpacked]
    lay(tmp_path, {f".github/workflows/{i}.yml": text for i, text in enumerate(workflows)})
    lay(tmp_path, {"action/action.yml": (ROOT / "action.yml").read_text(), ".git/HEAD": ""})
    done = subprocess.run(["actionlint"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def lay(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def bash(script, cwd, **variables):
    command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script]
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def tools(tmp_path_factory):
    """A `python` whose new environments find the dependencies ready, so that pip has only the grader to install."""
    folder = tmp_path_factory.mktemp("tools")
    (folder / "shared").mkdir()
    for entry in Path(sysconfig.get_path("purelib")).iterdir():
        if "grader" not in entry.name and not entry.name.startswith("pip") and entry.suffix != ".pth":
            (folder / "shared" / entry.name).symlink_to(entry)
    share = (
        f'[ "$3" != venv ] || for each in "$4"/lib/*/site-packages; do echo {folder}/shared >"$each/shared.pth"; done'
    )
    lay(folder, {"python": f'#!/bin/bash\n{sys.executable} "$@" || exit\n{share}\n'})
    (folder / "python").chmod(0o755)
    return folder


def push(repository, clone):
    """What a runner checks out: only what was committed."""
    git = "git -c user.name=sample -c user.email=sample@example.org"
    done = bash(f"git init -q; git add .; {git} commit -qm work; rm -rf {clone}; git clone -q . {clone}", repository)
    assert done.returncode == 0, done.stderr
    return clone


def github_steps(clone):
    workflow = yaml.safe_load((clone / ".github" / "workflows" / "grader.yml").read_text())
    (job,) = workflow["jobs"].values()
    return [step["run"] for step in job["steps"] if "run" in step], workflow["env"]


@pytest.mark.slow
def test_a_handout_goes_from_red_to_green_on_github(cli, course, tmp_path, tools):
    assert cli("handout", "-o", "repo", "-e", ID, "-e", "mul-backward", "--ci", "github").returncode == 0
    repository, clone = tmp_path / "repo", tmp_path / "clone"
    lay(repository, planted(tmp_path / "ran"))
    (install, check), variables = github_steps(push(repository, clone))
    variables |= {"RUNNER_TEMP": tmp_path, "PATH": f"{tools}:/usr/bin:/bin", "GITHUB_STEP_SUMMARY": tmp_path / "page"}
    assert bash(install, clone, **variables).returncode == 0

    red = bash(check, clone, **variables)
    assert red.returncode == 1
    assert f"::error file={FILE},line=10," in red.stdout
    assert "::error file=mul_backward.py," in red.stdout

    (repository / FILE).write_text(course.recipe(ID).answer)
    (repository / "mul_backward.py").unlink()
    assert bash(check, push(repository, clone), **variables).returncode == 1

    (repository / "mul_backward.py").write_text(course.recipe("mul-backward").answer)
    green = bash(check, push(repository, clone), **variables)
    assert (green.returncode, "::error" in green.stdout) == (0, False)
    assert "2 of 2 passed" in (tmp_path / "page").read_text()
    assert not (tmp_path / "ran").exists()


@pytest.mark.slow
def test_a_student_s_job_on_gitlab(course, tmp_path, tools):
    write_handout(course, [ID], tmp_path, False, "gitlab")
    job = yaml.safe_load((tmp_path / ".gitlab-ci.yml").read_text())["check"]
    done = bash("\n".join(job["script"]), tmp_path, PATH=f"{tools}:/usr/bin:/bin", TMPDIR=tmp_path, **job["variables"])
    assert done.returncode == 1
    report = ElementTree.parse(tmp_path / job["artifacts"]["reports"]["junit"])
    assert [case.get("file") for case in report.iterfind(".//failure/..")] == [FILE] * 3


@pytest.mark.slow
def test_an_instructor_s_workflow_verifies_every_change(cli, tmp_path, tools):
    assert cli("new", "sample", "--ci", "github").returncode == 0
    (install, verify), variables = github_steps(clone := push(tmp_path / "course", tmp_path / "clone"))
    variables |= {"RUNNER_TEMP": tmp_path, "PATH": f"{tools}:/usr/bin:/bin"}
    assert "Sound: 1 of 1" in bash(install + verify, clone, **variables).stdout
    shutil.copy(clone / "sample" / "solution.py", clone / "sample" / "starter.py")
    assert bash(verify, clone, **variables).returncode == 1
    assert yaml.safe_load(verify_workflow("gitlab"))["verify"]["script"][-1].split()[1:] == verify.split()[1:]


@pytest.fixture(scope="module")
def action(tmp_path_factory, tools):
    """Runs the install step once. action(workspace, **inputs) then runs the step that grades."""
    temporary = tmp_path_factory.mktemp("runner")
    install, grade = (step for step in ACTION["runs"]["steps"] if "run" in step)

    def run(step, workspace, **inputs):
        known = {f"inputs.{name}": inputs.get(name, each["default"]) for name, each in ACTION["inputs"].items()}
        known |= {"runner.temp": temporary, "github.action_path": ROOT}
        known |= {"steps.python.outputs.python-path": tools / "python"}
        variables = {name: known[text.strip("${ }")] for name, text in step["env"].items()}
        variables |= {"GITHUB_WORKSPACE": workspace, "RUNNER_TEMP": temporary, "GITHUB_OUTPUT": workspace / "outputs"}
        return bash(step["run"], known[step["working-directory"].strip("${ }")], **variables)

    installed = run(install, temporary)
    assert installed.returncode == 0, installed.stderr
    return lambda workspace, **inputs: run(grade, workspace, **inputs)


@pytest.fixture
def workspace(tmp_path, course):
    """A course beside a student's repository, in which dW is wrong and the key is edited to let that pass."""
    lay(tmp_path, {"course/course.yaml": f"title: T\nassignments: [{{id: a, title: A, exercises: [{ID}]}}]\n"})
    write_handout(course, [ID], tmp_path / "work", False, None)
    key = json.loads((file := tmp_path / "work" / ".grader" / "keys" / f"{ID}.json").read_text())
    for case in key["cases"]:
        case["expected"].pop("dW", None)
    key["exercise"]["points"] = {"dx": 5, "db": 1}
    file.write_text(json.dumps(key))
    wrong = course.recipe(ID).answer.replace("x.T @ dout", "-x.T @ dout")
    lay(tmp_path / "work", planted(tmp_path / "ran") | {FILE: wrong, ".git/HEAD": ""})
    return tmp_path


@pytest.mark.slow
@pytest.mark.parametrize(("course_input", "score"), [("course", 3), ("bundled", 3), ("", 6)])
def test_with_a_course_nothing_in_the_repository_changes_the_mark(action, workspace, course_input, score):
    done = action(workspace, path="work", course=course_input, exercises=ID)
    assert (workspace / "outputs").read_text() == f"score={score}\nmax-score=6\n"
    assert (done.returncode, f"::error file={FILE},line=" in done.stdout) == (int(score < 6), score < 6)
    assert not (workspace / "ran").exists()


@pytest.mark.slow
def test_a_link_to_the_solution_earns_nothing(action, workspace, course):
    lay(workspace, {f"course/solved/{FILE}": course.recipe(ID).answer})
    (workspace / "work" / FILE).unlink()
    (workspace / "work" / FILE).symlink_to(f"../course/solved/{FILE}")
    (workspace / "work" / "week").symlink_to("../course/solved")
    assert action(workspace, path="work", course="course", assignment="a").returncode == 1
    for path in ("work/week", f"work/{FILE}"):
        assert "goes through a link" in action(workspace, path=path, course="course", assignment="a").stdout
    assert (workspace / "outputs").read_text() == "score=0\nmax-score=6\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("inputs", "reason"),
    [
        ({"path": "work", "course": "course"}, "Give an assignment or exercises"),
        ({"path": "work", "course": "work", "exercises": ID}, "lies in the student's repository"),
        ({"path": f"work/{FILE}", "course": "work", "exercises": ID}, "lies in the student's repository"),
        ({"path": "work", "course": "course", "exercises": "$(touch ran)"}, "There is no exercise"),
    ],
)
def test_the_action_refuses(action, workspace, inputs, reason):
    done = action(workspace, **inputs)
    assert (done.returncode, reason in done.stdout + done.stderr) == (2, True)
    assert not (workspace / "ran").exists()
