"""Which exercises an author's command is about."""

from collections.abc import Sequence

from grader.course.course import Course
from grader.model.errors import UserError


def chosen_or_all(course: Course, exercise_ids: Sequence[str], assignment: str | None = None) -> list[str]:
    if ids := course.select(exercise_ids, assignment) or list(course.ids):
        return ids
    raise UserError(f"{course.folder} holds no exercise yet. `grader new ID` makes one.")
