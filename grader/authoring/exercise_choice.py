"""Which exercises an author's command is about."""

from collections.abc import Sequence

from grader.course.course import Course
from grader.model.errors import UserError
from grader.model.text import listed


def to_hand_out(course: Course, exercise_ids: Sequence[str], assignment: str | None) -> list[str]:
    """The exercises to hand out. By default, all except exams and practice-only exercises in no assignment."""
    ids = chosen_or_all(course, exercise_ids, assignment)
    if not (exercise_ids or assignment) and not (ids := [each for each in ids if each not in course.exam_exercises]):
        raise UserError("The course has only exams, and this would give them away. To do so, name an --assignment.")
    if exercise_ids or not (assigned := {name for each in course.spec.assignments for name in each.exercises}):
        return ids
    return [each for each in ids if each in assigned or not course.levels(each)]


def exam_warning(course: Course, exercise_ids: Sequence[str]) -> str:
    """A warning if any of these exercises is in an exam, and otherwise ""."""
    if given := [each for each in exercise_ids if each in course.exam_exercises]:
        return f"Only the site applies an exam's `hold` and `minutes`. This gives full feedback on {listed(given)}."
    return ""


def chosen_or_all(course: Course, exercise_ids: Sequence[str], assignment: str | None = None) -> list[str]:
    if ids := course.select(exercise_ids, assignment) or list(course.ids):
        return ids
    raise UserError(f"{course.folder} holds no exercise yet. `grader new ID` makes one.")
