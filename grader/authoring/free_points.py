"""Warns of points that a student could get without doing the exercise. Only a warning: the author may not mind."""

import re
from collections.abc import Iterator

from msgspec import structs

from grader.course.course import Course
from grader.course.recipe import Recipe
from grader.grading import grade
from grader.model.key import Expected, Key
from grader.model.report import ExerciseReport
from grader.model.source import Part
from grader.model.text import listed
from grader.sandbox.job import Sandbox
from grader.values.outputs import NUMERIC, agrees


def by_other_starters(course: Course, recipe: Recipe, key: Key, sandbox: Sandbox) -> Iterator[str]:
    """A warning for each other exercise whose unchanged starter earns points here."""
    own = recipe.exercise.id
    together = {name for each in course.spec.assignments if own in each.exercises for name in each.exercises}
    for other, report in overlaps(course, recipe, key, sandbox).items():
        checks = listed([f"`{check.name}`" for check in report.checks if check.score])
        remedy = "Both are in one assignment: take that code out of the starter, or make those checks worth 0"
        yield (
            f"the starter of `{other}` gets {report.score:g} of {report.max_score:g} here, for {checks}. "
            f"{remedy if other in together else 'Handed in unchanged, it is flagged'}."
        )


def overlaps(course: Course, recipe: Recipe, key: Key, sandbox: Sandbox) -> dict[str, ExerciseReport]:
    """The exercises whose starter scores more here than this one's own, each with its report."""

    def graded(text: str) -> ExerciseReport:
        # Without the solution's other files, which would earn the points for it.
        return grade(key, structs.replace(recipe.source, parts=(Part(text),), modules=()), sandbox, locate=False)

    # A starter that mentions none of the answer's names need not be run.
    names, own = re.compile(rf"\b({'|'.join(recipe.exercise.answer)})\b"), recipe.exercise.starter
    starters = {each: recipe.starters.get(each, "") for each in course.ids if each != recipe.exercise.id}
    reports = {each: graded(text) for each, text in starters.items() if text != own and names.search(text)}
    anyway = (graded(own).score or 0) if any(report.score for report in reports.values()) else 0
    return {each: report for each, report in reports.items() if (report.score or 0) > anyway}


def by_zeros(key: Key) -> Iterator[str]:
    """A warning for each check that an answer of all zeros would pass."""
    marked = [each for case in key.cases if case.role == "graded" for each in case.expected.values() if each.marked]
    for check, points in key.exercise.points.items():
        if points and all(_accepts_zeros(each) for each in marked if each.check == check):
            yield (
                f"`{check}` is zero in every case, so an answer that returns zeros gets its points. "
                "Draw inputs on which it is not zero, or make it worth 0."
            )


def _accepts_zeros(expected: Expected) -> bool:
    right = expected.value
    if expected.rule == "close" and right.form in NUMERIC:
        return agrees(structs.replace(right, data=bytes(len(right.data))), expected)
    return expected.rule == "shown"
