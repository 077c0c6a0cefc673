"""The questions that people mark, gathered from a course's assignments."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from grader.course.schema import Assignment, Question
from grader.course.yaml_file import suggestion
from grader.model.errors import UserError


def questions_of(
    assignments: Sequence[Assignment], exercises: Collection[str], files: Mapping[str, Path]
) -> dict[str, Question]:
    """By id, in the course's order. `files` says where each assignment's were declared."""
    found: dict[str, Question] = {}
    taken: set[str] = set()  # by earlier assignments
    for assignment in assignments:
        own = [each for each in assignment.exercises if each not in taken]
        taken.update(own)
        for question in assignment.questions:
            place = f"{files[assignment.id]}, question `{question.id}`"
            if question.id in found or question.id in exercises:
                raise UserError(f"{place}: another question or an exercise has this id. Marks are kept by id.")
            if question.code and question.code not in own:
                raise UserError(
                    f"{place}: `{question.code}` is no exercise of {assignment.id}.{suggestion(question.code, own)}"
                )
            found[question.id] = question
    return found
