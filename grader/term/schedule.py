"""Which exercises are open, and under which assignment."""

from datetime import datetime
from typing import NamedTuple

from grader.course.course import Course
from grader.course.schema import Assignment, exercises_by_assignment
from grader.gradebook.tables import now
from grader.model.exercise import Exercise


class Unit(NamedTuple):
    assignment: Assignment
    exercises: list[Exercise]
    opens: datetime | None
    is_offered: bool = True

    @property
    def is_open(self) -> bool:
        return self.is_offered and (self.opens is None or self.opens <= now())

    @property
    def parts(self) -> list[str]:
        """The ids of its exercises and questions."""
        return [*(each.id for each in self.exercises), *(each.id for each in self.assignment.questions)]


class Schedule:
    """Reads every exercise. One that is in no assignment is for staff only."""

    def __init__(self, course: Course):
        assignments = course.spec.assignments or [Assignment(id="all", title="Exercises", exercises=course.ids)]
        self.units = [
            Unit(assignment, list(map(course.exercise, own)), course.spec.policy.opening(assignment.release))
            for assignment, own in exercises_by_assignment(assignments)
        ]
        if rest := tuple(each for each in course.ids if not any(each in a.exercises for a in assignments)):
            unassigned = Assignment(id="", title="In no assignment, so hidden from students", exercises=rest)
            self.units.append(Unit(unassigned, list(map(course.exercise, rest)), None, is_offered=False))
        self.unit_of = {part: unit for unit in self.units for part in unit.parts}

    def is_open(self, part: str) -> bool:
        return part in self.unit_of and self.unit_of[part].is_open
