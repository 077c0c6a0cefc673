"""A mark before and after a change."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from grader.gradebook.students import Student
from grader.term.marks import Mark, number


class Move(NamedTuple):
    student: Student
    exercise: str
    before: Mark
    after: Mark

    @property
    def changes_mark(self) -> bool:
        """Whether the final mark changes. Under an override or a full penalty, only the raw score does."""
        return self.before.score != self.after.score

    def described(self) -> str:
        student, exercise, old, new = self
        is_adjusted = (old.raw, new.raw) not in ((old.score, new.score), (None, None))
        raw = f" (raw {number(old.raw)} -> {number(new.raw)})" if is_adjusted else ""
        held = ", overridden" if new.override else ""
        return (
            f"{student.person.name} (#{student.id}), {exercise}: {number(old.score)} -> {number(new.score)}{raw}{held}"
        )


def moves_between(student: Student, before: Mapping[str, Mark], after: Mapping[str, Mark]) -> Iterator[Move]:
    """Every mark or raw score that differs. Someone who is dropped has none."""
    for exercise in () if student.dropped else {**before, **after}:
        old, new = before.get(exercise, Mark()), after.get(exercise, Mark())
        if (old.raw, old.score) != (new.raw, new.score):
            yield Move(student, exercise, old, new)
