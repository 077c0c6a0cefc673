"""One student's work against a course: which exercises, and their report."""

from collections.abc import Sequence
from pathlib import Path

from grader.course.course import Syllabus
from grader.grading import grade, report_of
from grader.keys import key_for
from grader.model.errors import UserError
from grader.model.key import Key
from grader.model.report import Report
from grader.model.source import Answer, Unreadable
from grader.model.text import one_line
from grader.sandbox.job import Sandbox
from grader.submission.answers import answers_at
from grader.submission.naming import exercises_named_by


def find_answers(
    course: Syllabus, path: Path, chosen: Sequence[str], encoding: str | None = None, alone: bool = False
) -> dict[str, Answer]:
    """The answer to each `chosen` exercise, None if it is missing. With none chosen, all the answers that are there.

    A single file may import the scripts around it, unless it is to be graded `alone`.
    """
    layouts = course.layouts(chosen or course.ids)
    answers = answers_at(path, layouts, bool(chosen), encoding, course.private_folders, alone)
    if chosen:
        return answers
    refusal = None
    for exercise_id, answer in list(answers.items()):
        if isinstance(answer, Unreadable) and exercise_id not in exercises_named_by(answer.file, layouts):
            refusal, answers[exercise_id] = answer.reason, None  # a whole zip or folder, and not this answer
    if found := {exercise_id: answer for exercise_id, answer in answers.items() if answer}:
        return dict(found)
    example = next((layout.file for layout in layouts.values()), "the_exercise.py")
    raise UserError(
        refusal
        or f"Found no exercise in {one_line(str(path))}. Name the file after its exercise, such as {example}, "
        "or say which it is with -e ID. `grader start DIR` makes the starters."
    )


def check_answers(course: Syllabus, answers: dict[str, Answer], sandbox: Sandbox, seed: str | None = None) -> Report:
    return graded(with_keys(course, answers, seed), sandbox)


def with_keys(course: Syllabus, answers: dict[str, Answer], seed: str | None = None) -> list[tuple[Key, Answer]]:
    course = course.following(answers, counts=seed is not None)
    return [(key_for(course, each, seed, keep=seed is None), answer) for each, answer in answers.items()]


def graded(work: list[tuple[Key, Answer]], sandbox: Sandbox) -> Report:
    return report_of((grade(key, answer, sandbox) for key, answer in work), sandbox.name)
