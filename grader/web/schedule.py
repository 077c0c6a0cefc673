"""Which exercises are open, and under which assignment."""

from datetime import datetime
from typing import NamedTuple

from grader.course.course import Course
from grader.course.schema import Assignment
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


class Schedule:
    """As for marks, an exercise belongs to the first assignment that lists it. One in none is for staff only."""

    def __init__(self, course: Course):
        self.units: list[Unit] = []
        self.unit_of: dict[str, Unit] = {}
        for assignment in course.spec.assignments or [Assignment(id="all", title="Exercises", exercises=course.ids)]:
            own = [each for each in dict.fromkeys(assignment.exercises) if each not in self.unit_of]
            unit = Unit(assignment, list(map(course.exercise, own)), course.spec.policy.opening(assignment.release))
            self.units.append(unit)
            self.unit_of |= dict.fromkeys(own, unit)
        if rest := tuple(each for each in course.ids if each not in self.unit_of):
            unassigned = Assignment(id="", title="In no assignment, so hidden from students", exercises=rest)
            self.units.append(Unit(unassigned, list(map(course.exercise, rest)), None, is_offered=False))
            self.unit_of |= dict.fromkeys(rest, self.units[-1])

    def is_open(self, exercise: str) -> bool:
        return exercise in self.unit_of and self.unit_of[exercise].is_open
