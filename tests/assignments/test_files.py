"""Answers of several files, and files of several answers."""

import json
import shutil

import pytest
from msgspec import structs

from grader.course.course import Course
from grader.grading import grade
from grader.keys import key_for
from grader.selfcheck import find_answers
from tests.assignments.editing import edit, failing, lay

LINEAR = "def linear_backward(dout, x, W, b):\n    return shares(dout, x, W)\n"
SHARES = "def shares(dout, x, W):\n    return dout @ W.T, x.T @ dout, dout.sum(0)\n"


@pytest.mark.parametrize(
    ("imports", "helper"),
    [
        ("from helpers import *", "helpers.py"),
        ("from .helpers import shares", "helpers.py"),
        ("from lib.helpers import shares", "lib/helpers.py"),
        ("from lib import shares", "lib/__init__.py"),
        ("import sys\nsys.path.append('lib')\nfrom helpers import shares", "lib/helpers.py"),
        ("import lib.helpers as h\nshares = h.shares", "lib/helpers.py"),
    ],
)
@pytest.mark.parametrize("given", [".", "place_the_transpose.py"])
def test_an_answer_imports_the_students_other_files(course, graded, tmp_path, imports, helper, given):
    lay(tmp_path, {"place_the_transpose.py": f"{imports}\n{LINEAR}", helper: SHARES})
    (answer,) = find_answers(course, tmp_path / given, []).values()
    assert graded("place-the-transpose", answer).status == "passed"


def test_an_error_in_an_imported_file_is_shown_there(course, graded, tmp_path):
    lay(
        tmp_path,
        {"place_the_transpose.py": f"from helpers import *\n{LINEAR}", "helpers.py": SHARES.replace("x.T", "y")},
    )
    finding = graded("place-the-transpose", *find_answers(course, tmp_path, []).values()).findings[0]
    assert (finding.file, finding.line, finding.error[:9]) == ("helpers.py", 2, "NameError")


def test_one_file_may_answer_several_bundled_exercises(cli, course, tmp_path):
    ids = ["place-the-transpose", "unbroadcast"]
    lay(tmp_path, {"layers.py": "\n".join(course.recipe(each).answer for each in ids)})
    assert "2 of 2 passed" in cli("check", "layers.py", "-e", ids[0], "-e", ids[1]).stdout


def test_a_provided_file_replaces_the_students_copy(check, work):
    folder = work("package")
    (folder / "nn" / "blocks.py").write_text("raise SystemExit")
    assert failing(check("package", folder, "net")) == []
    (folder / "nn" / "blocks.py").unlink()
    assert failing(check("package", folder, "net")) == []


@pytest.mark.slow
def test_the_tree_may_be_wrapped_cut_or_flattened(check, work, tmp_path):
    folder = work("package")
    wrapped = shutil.make_archive(tmp_path / "hw (1)", "zip", tmp_path, "work")
    names = {"Layers (1).py": "layers.py", "net-2.py": "net.py"}
    flat = lay(tmp_path / "flat", {new: (folder / "nn" / old).read_text() for new, old in names.items()})
    for path in (tmp_path / wrapped, folder / "nn", flat):
        assert failing(check("package", path, "affine", "net")) == []


def test_the_course_is_never_taken_for_the_work_around_it(example, tmp_path):
    assert find_answers(Course(example("package")), tmp_path, ["affine"]) == {"affine": None}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("def dropout_backward", "def unrelated", ["drop"]),
        ("return dout * cache", "dx =", ["drop"]),
        ("return dout * cache", "return (dout * cache", ["drop"]),
        ("def relu_backward", "def unrelated", ["relu", "net"]),
        ("import numpy as np", "import numpy as np\nimport matplotlib.pyplot as plt\nplt.show()", []),
        ("import numpy as np", "import numpy as np\nwhile True:\n    print", []),
    ],
)
def test_a_gap_costs_only_what_depends_on_it(check, work, old, new, lost):
    edit((folder := work("package")) / "nn" / "layers.py", old, new)
    reports = check("package", folder, "affine", "relu", "drop", "net")
    assert failing(reports) == lost
    assert all(reports[each].checks[0].status == "passed" for each in lost if each != "net")  # the forward pass


def test_an_endless_backward_pass_keeps_the_forwards_points(example, work, sandbox):
    edit((folder := work("package")) / "nn" / "layers.py", "return dout * (cache > 0)", "while True: pass")
    course = Course(example("package"))
    key = key_for(course, "relu", "seed")
    key = structs.replace(
        key, exercise=structs.replace(key.exercise, limits=structs.replace(key.exercise.limits, cpu_seconds=0.3))
    )
    report = grade(key, find_answers(course, folder, ["relu"])["relu"], sandbox)
    assert [each.status for each in report.checks] == ["passed", "timeout"]


def test_an_unfinished_line_in_a_notebook_costs_one_exercise(check, work):
    edit((folder := work("notebook")) / "Shallow network.ipynb", "dW1 = dZ1 @ X.T", "dW1 =")
    reports = check("notebook", folder)
    assert failing(reports) == ["backward"]
    assert (reports["backward"].findings[0].cell, reports["backward"].findings[0].line) == (5, 9)


def test_a_bug_in_an_imported_answer_is_explained_once(check, work):
    edit(
        (folder := work("package")) / "nn" / "layers.py",
        "dout.sum(axis=0)\n    # END SOLUTION\n\n\ndef relu",
        "dout.mean(axis=0)\n\n\ndef relu",
    )
    reports = check("package", folder, "affine", "net")
    (there,), (here,) = (report.findings for report in reports.values())
    assert (there.file, there.mistake) == ("nn/layers.py", "wrong-scale")
    assert "`affine_backward`, and exercise affine" in here.message and (here.line, here.mistake) == (None, None)


def test_a_networks_own_bug_is_not_blamed_on_a_layer_that_it_does_not_use(check, work):
    edit((folder := work("package")) / "nn" / "layers.py", "return dout * cache", "return dout")
    edit(folder / "nn" / "net.py", "dW1 + self.reg * W1", "dW1")
    (finding,) = check("package", folder, "net")["net"].findings
    assert (finding.file, finding.where, finding.mistake) == ("nn/net.py", "W1", "missing-term")


def test_a_script_stands_in_for_the_notebook(check, work):
    book = (folder := work("notebook")) / "Shallow network.ipynb"
    cells = [cell for cell in json.loads(book.read_text())["cells"] if cell["cell_type"] == "code"]
    (folder / "shallow_network.py").write_text("\n\n".join("".join(cell["source"]) for cell in cells))
    book.unlink()
    assert failing(check("notebook", folder)) == []
