"""Which exercises an author's command is about."""

from collections.abc import Sequence

from grader.course.course import Course
from grader.model.errors import UserError


def to_hand_out(course: Course, exercise_ids: Sequence[str], assignment: str | None) -> list[str]:
    """By default, all but those that are only for practice: with `levels`, and in no assignment."""
    ids = chosen_or_all(course, exercise_ids, assignment)
    if exercise_ids or not (assigned := {name for each in course.spec.assignments for name in each.exercises}):
        return ids
    return [each for each in ids if each in assigned or not course.levels(each)]


def chosen_or_all(course: Course, exercise_ids: Sequence[str], assignment: str | None = None) -> list[str]:
    if ids := course.select(exercise_ids, assignment) or list(course.ids):
        return ids
    raise UserError(f"{course.folder} holds no exercise yet. `grader new ID` makes one.")
