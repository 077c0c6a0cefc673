"""Points for no work: `verify` warns of them, and staff see a flag on another exercise's starter."""

import csv

import pytest

from grader.submission.code_fingerprint import fingerprint
from tests.answers import edited, notebook

GIVEN = '''import numpy as np


def cube_backward(dout, x):
    """This is given."""
    slope = 3 * np.square(x)  # of x³
    return dout * slope


def sixth_backward(dout, x):
    raise NotImplementedError
'''
RENAMED = edited(GIVEN, "This is given.", "Mine\n", "  # of x³", "\n\n    # mine", "(x)", "(\nx)").replace("slope", "s")


@pytest.fixture
def overlapping(author):
    author("sixth", {"starter.py": GIVEN, "solution.py": GIVEN}, answer="sixth_backward")
    return author()


@pytest.mark.parametrize("text", [RENAMED, GIVEN.replace("dout", "g"), f"import math\n{GIVEN}print('#', 1)\n"])
def test_names_comments_and_scratch_code_leave_a_fingerprint_as_it_is(text):
    assert fingerprint(text) == fingerprint(GIVEN)


@pytest.mark.parametrize("edit", [("3 *", "2 *"), ("square", "sqrt"), ("raise NotImplementedError", "return x")])
def test_other_code_has_another_fingerprint(edit):
    assert fingerprint(edited(GIVEN, *edit)) != fingerprint(GIVEN)


@pytest.mark.parametrize("text", ["", "x = 1", '"' * 10_001, "'\\" * 10_000, ")" * 10_000, "\0\\"])
def test_text_without_a_definition_has_no_fingerprint(text):
    assert fingerprint(text) == ""


def test_an_overlap_is_a_warning(overlapping, cli):
    (overlapping / "course.yaml").write_text("title: T\nassignments: [{id: a, title: A, exercises: [cube, sixth]}]")
    done = cli("verify", "cube", "--course", overlapping, "--seeds", 1)
    verdict, warning, total = done.stdout.splitlines()
    assert (done.returncode, verdict[:2], total) == (0, "ok", "Sound: 1 of 1 in T.")
    assert "warning: the starter of `sixth` gets 2 of 2 here, for `dx`. Both are in one assignment" in warning


def test_a_check_that_is_always_zero_is_a_warning(proved):
    solution = "def cube(x, b):\n    return x**3 + b - b\n"
    solution += "def cube_backward(dout, x, b):\n    return 3 * x**2 * dout, 0 * b\n"
    proof = proved({"solution.py": solution}, inputs={"x": ["N"], "b": ["N"]}, points={"dx": 2, "db": 1})
    assert proof.problems == []
    assert [each.partition(",")[0] for each in proof.warnings] == ["`db` is zero in every case"]


@pytest.mark.slow
def test_staff_see_the_flag_and_students_do_not(overlapping, cli, tmp_path):
    answers = {
        "copied/cube.py": RENAMED,
        "in-cells/cube.ipynb": notebook(GIVEN, "print(1)"),
        "honest/cube.py": GIVEN.partition("def sixth")[0],
    }
    for name, text in answers.items():
        (file := tmp_path / "class" / name).parent.mkdir(parents=True)
        file.write_text(text, encoding="utf-8")
    done = cli("batch", "class", "-e", "cube", "--course", overlapping, "-o", "out", "--jobs", 1)
    assert "copied-starter: copied, in-cells" in done.stdout
    rows = csv.DictReader((tmp_path / "out" / "grades.csv").read_text("utf-8-sig").splitlines())
    flagged = ("2", "copied-starter (cube)")
    marks = {row["student"]: (row["cube"], row["flags"]) for row in rows}
    assert marks == {"copied": flagged, "in-cells": flagged, "honest": ("2", "")}
    assert "starter, and earns points" in (tmp_path / "out" / "dashboard.html").read_text("utf-8")
    reports = [file.read_text("utf-8") for file in (tmp_path / "out" / "reports").rglob("*.json")]
    assert len(reports) == 3 and "copied-starter" not in "".join(reports)
