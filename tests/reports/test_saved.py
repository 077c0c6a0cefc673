"""The feedback for every declared mistake is saved, so that a change of wording shows as a diff.

After a change that is meant: UPDATE_SAVED=1 pytest tests/reports/test_saved.py
"""

import os
from pathlib import Path

import pytest
from msgspec.structs import replace

from grader.course.course import open_course
from grader.model.report import ExerciseReport
from grader.reports import text


@pytest.mark.slow
@pytest.mark.parametrize("exercise", open_course().ids)
def test_the_feedback_is_as_saved_and_fits_a_terminal(course, graded, exercise):
    recipe, blocks = course.recipe(exercise), []
    names = ["the starter", *(f"mistakes[{i}]: {each.id}" for i, each in enumerate(recipe.spec.mistakes))]
    for name, source in zip(names, [recipe.exercise.starter, *recipe.mistakes()], strict=True):
        report = graded(exercise, source, seed=None, locate=True)
        # Training that diverges is chaotic, so the end of a wrong curve differs from machine to machine.
        curves = tuple(replace(curve, yours=curve.yours[: len(curve.expected) // 2 + 1]) for curve in report.curves)
        report = replace(report, curves=curves)
        blocks.append(f"=== {name}\n{text.render_exercise(report, expand=1)}\n")
        for lines in map(text.render_finding, report.findings):
            assert len(lines) <= text.MAX_LINES, lines
            assert max(map(len, lines)) <= text.WIDTH, lines

    saved = Path(__file__).parent / "saved" / f"{exercise}.txt"
    if os.environ.get("UPDATE_SAVED"):
        saved.write_text("\n".join(blocks), encoding="utf-8")
    assert "\n".join(blocks) == saved.read_text(encoding="utf-8")


def test_an_exercise_with_no_title_of_its_own_is_named_once():
    report = ExerciseReport("affine", "affine", "passed", 4, 4)
    assert text.render_exercise(report).split() == ["affine", "4/4", "points"]
