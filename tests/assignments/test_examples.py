"""Each example goes the whole way, as its instructor and students would take it."""

import csv
import json
import shutil
import zipfile

import pytest

from grader.course.course import Course
from tests.assignments.editing import edit

# A slip for each, and the one exercise that it costs.
SLIPS = {
    "package": ("nn/optim.py", '- config["rate"]', '+ config["rate"]', "momentum"),
    "objects": ("mlp/loss.py", " / len(self.Y)", "", "cross-entropy"),
    "notebook": ("Shallow network.ipynb", "dZ1.sum", "dZ1.mean", "backward"),
    "framework": ("minigrad/ops.py", "out_grad * b, out_grad * a", "out_grad * a, out_grad * b", "multiply"),
    "lists": ("network.py", "nabla_b[::-1]", "nabla_b", "backprop"),
    "pytorch": ("functions.py", "(s + x * s * (1 - s))", "s", "swish"),
}
examples = pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.torch if name == "pytorch" else pytest.mark.slow) for name in SLIPS]
)


def test_every_example_is_here_and_is_short(pytestconfig):
    folders = list((pytestconfig.rootpath / "examples").iterdir())
    assert {folder.name for folder in folders} == SLIPS.keys()
    for folder in folders:
        assert not [*folder.rglob("driver.py"), *folder.rglob("cases.py")]
        assert len((folder / "assignment.yaml").read_text().splitlines()) <= 13 * len(Course(folder).ids) + 3


@examples
def test_it_verifies_with_mutations(cli, example, name):
    done = cli("verify", "--mutate", "--seeds", 1, "--course", example(name))
    assert done.returncode == 0, done.stdout + done.stderr
    assert "0 wrong" not in done.stdout  # each has a starter, which fails


@examples
def test_from_the_handout_to_the_batch(cli, example, tmp_path, name):
    course, handout, download = example(name), tmp_path / "handout", tmp_path / "class"
    assert cli("handout", "--course", course, "-o", handout).returncode == 0
    assert "SOLUTION" not in "".join(file.read_text() for file in handout.rglob("*.[pij]*"))
    untouched = json.loads(cli("check", "--format", "json", cwd=handout).stdout)["exercises"]
    assert {each["findings"][0]["mistake"] for each in untouched} <= {"not-implemented", None}
    shutil.make_archive(download / "sample-1", "zip", handout)

    shutil.copytree(course / "solution", handout, dirs_exist_ok=True)
    assert cli("check", cwd=handout).returncode == 0
    shutil.make_archive(download / "sample-2", "zip", tmp_path, "handout")  # in a wrapping folder

    file, old, new, exercise = SLIPS[name]
    edit(handout / file, old, new)
    shutil.copytree(handout, download / "sample-3")

    done = cli("batch", download, "--course", course, "-o", "results", "--jobs", 1)
    assert done.returncode == 0, done.stderr
    rows = list(csv.DictReader((tmp_path / "results" / "grades.csv").read_text("utf-8-sig").splitlines()))
    full = {each: sum(Course(course).exercise(each).points.values()) for each in Course(course).ids}
    short = [[each for each in full if float(row[each]) < full[each]] for row in rows]
    assert short == [list(full), [], [exercise]]
    assert [row["flags"] for row in rows] == ["", "", ""]


@pytest.mark.parametrize("name", ["package", "lists"])
def test_the_gradescope_zip_carries_the_assignment(cli, example, tmp_path, name):
    course = example(name)
    assert cli("gradescope", "--assignment", name, "--course", course).returncode == 0
    zipfile.ZipFile(tmp_path / "autograder.zip").extractall(source := tmp_path / "source")
    carried = Course(source / json.loads((source / "settings.json").read_text())["course"])
    assert list(map(carried.exercise, carried.ids)) == list(map(Course(course).exercise, Course(course).ids))
