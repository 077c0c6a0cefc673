"""One pytest test for each check. A test file needs two lines:

    from grader.pytest import checks
    test_exercise = checks()

This is no plugin, so a run that does not import it is untouched.
"""

import os
import sys
from collections.abc import Callable
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

from grader.course.course import named_course, open_course
from grader.course.handout import FOLDER, INDEX, Handout
from grader.model.errors import UserError
from grader.model.report import ExerciseReport
from grader.reports import excerpts
from grader.sandbox.tiers import open_sandbox
from grader.selfcheck import check_answers, find_answers


def checks(
    *exercises: str, assignment: str | None = None, course: str | os.PathLike[str] | None = None
) -> Callable[[str, str], None]:
    """By default all of the handout or, without one, the exercises that are answered. Paths start at the root."""
    root = _root(Path(sys._getframe(1).f_globals["__file__"]).resolve().parent)
    named = root / course if course else named_course(None)
    try:
        syllabus = Handout(root) if not named and (root / FOLDER / INDEX).is_file() else open_course(named)
        chosen = syllabus.select(exercises, assignment) or (syllabus.ids if isinstance(syllabus, Handout) else ())
        answers = find_answers(syllabus, root, chosen)
        syllabus = syllabus.following(answers)
        names = [(each, name) for each in answers for name in syllabus.exercise(each).points]
    except UserError as error:
        raise pytest.Collector.CollectError(str(error)) from None

    @cache
    def graded(exercise: str) -> ExerciseReport:
        with closing(open_sandbox("auto", syllabus.imports, own_code=True)) as sandbox:
            return check_answers(syllabus, {exercise: answers[exercise]}, sandbox).exercises[0]

    @pytest.mark.parametrize(("exercise", "check"), names, ids=[f"{each}:{name}" for each, name in names])
    def test(exercise: str, check: str) -> None:
        report = graded(exercise)
        result = next(each for each in report.checks if each.name == check)
        if result.status != "passed":
            pytest.fail(excerpts.of_check(report, result), pytrace=False)

    return test


def _root(start: Path) -> Path:
    """The handout or repository that holds the test file, else the file's own folder."""
    marks = (f"{FOLDER}/{INDEX}", ".git")
    return next((each for each in (start, *start.parents) if any((each / mark).exists() for mark in marks)), start)
