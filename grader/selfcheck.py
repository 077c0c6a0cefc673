"""One student's work against a course: which exercises, and their report."""

from collections.abc import Sequence
from pathlib import Path

from grader.course.course import Syllabus
from grader.course.recipe import file_name
from grader.grading import grade, report_of
from grader.keys import key_for
from grader.model.errors import UserError
from grader.model.report import Report
from grader.model.source import Answer, Unreadable
from grader.model.text import one_line
from grader.sandbox.job import Sandbox
from grader.submission.answers import answers_at, exercise_named_by


def find_answers(course: Syllabus, path: Path, chosen: Sequence[str], encoding: str | None = None) -> dict[str, Answer]:
    """An exercise that was asked for and is absent is missing. If none was asked for, those that are there."""
    if chosen:
        return answers_at(path, chosen, any_name=len(chosen) == 1, encoding=encoding)
    answers = answers_at(path, course.ids, any_name=False, encoding=encoding)
    refusal = None
    for exercise_id, answer in list(answers.items()):
        if isinstance(answer, Unreadable) and exercise_named_by(answer.file, course.ids) != exercise_id:
            refusal, answers[exercise_id] = answer.reason, None  # a whole zip or folder, and not this answer
    if found := {exercise_id: answer for exercise_id, answer in answers.items() if answer}:
        return dict(found)
    example = file_name(course.ids[0]) if course.ids else "the_exercise.py"
    raise UserError(
        refusal
        or f"Found no exercise in {one_line(str(path))}. Name the file after its exercise, such as {example}, "
        "or say which it is with -e ID. `grader start DIR` makes the starters."
    )


def check_answers(course: Syllabus, answers: dict[str, Answer], sandbox: Sandbox, seed: str | None = None) -> Report:
    results = (
        grade(key_for(course, exercise_id, seed, keep=seed is None), answer, sandbox)
        for exercise_id, answer in answers.items()
    )
    return report_of(results, sandbox.name)
