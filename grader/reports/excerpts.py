"""The parts of the text report that CI systems show, each in a box of its own."""

from msgspec import structs

from grader.model.report import CheckReport, ExerciseReport, Finding
from grader.model.text import printable
from grader.reports import text

MAX_CHARACTERS = 20_000


def of_exercise(exercise: ExerciseReport) -> str:
    return printable(text.render_exercise(exercise), MAX_CHARACTERS)


def of_check(exercise: ExerciseReport, check: CheckReport) -> str:
    return of_exercise(structs.replace(exercise, findings=findings_on(exercise, check)))


def findings_on(exercise: ExerciseReport, check: CheckReport) -> tuple[Finding, ...]:
    """The findings about this check or, if it has none, all of the exercise's."""
    return tuple(each for each in exercise.findings if each.where == check.name) or exercise.findings
