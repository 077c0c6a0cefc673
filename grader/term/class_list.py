"""The class, student by student, with their marks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.gradebook import students
from grader.gradebook.groups import Group
from grader.gradebook.students import Student
from grader.lms.download import Attempt, labelled
from grader.model.people import Person
from grader.term import Term
from grader.term.jobs import chunks
from grader.term.marks import Mark, Record, total


@dataclass(slots=True)
class Seat:
    """A student's place in a class list."""

    student: Student
    label: str  # names the student's row and reports
    attempts: list[Attempt] = field(default_factory=list)  # oldest first
    flags: list[str] = field(default_factory=list)
    only: set[int] | None = None  # the submissions to go by, if not all in the gradebook
    files: list[tuple[str, int | str]] = field(default_factory=list)  # each one's submission, or why it has none


class Standing(NamedTuple):
    seat: Seat
    marks: dict[str, Mark]  # for each exercise and question asked for
    groups: dict[str, Group]  # by exercise, where the work is a group's

    @property
    def total(self) -> float | None:
        """The sum of the marks, or None for someone who handed in nothing at all."""
        nothing = all(mark.score is None for mark in self.marks.values())
        return (
            None if nothing and (self.seat.only is None or "absent" in self.seat.flags) else total(self.marks.values())
        )

    @property
    def needing_regrade(self) -> list[str]:
        return [each for each, mark in self.marks.items() if mark.needs_regrade]

    @property
    def unmarked(self) -> list[str]:
        return [each for each, mark in self.marks.items() if mark.incomplete]

    @property
    def unreleased(self) -> list[str]:
        return [each for each, mark in self.marks.items() if mark.unreleased]

    @property
    def flags(self) -> list[str]:
        raised = [f"{flag} ({each})" for each, mark in self.marks.items() for flag in mark.flags]
        return [*self.seat.flags, *raised, *(f"unmarked ({each})" for each in self.unmarked)]


def whole_class(term: Term, exercises: Sequence[str]) -> Iterator[Standing]:
    with term.book.reading() as db:
        everyone = students.enrolled(db, exercises)
    current = {each.student.id: each for each in term.class_marks.current()}
    for seat in seat_students([each for each in everyone if each.id in current]):
        _, marks, groups = current[seat.student.id]
        yield Standing(seat, {each: marks.get(each, Mark()) for each in exercises}, groups)


def standings(term: Term, exercises: Sequence[str], seats: Iterable[Seat]) -> Iterator[Standing]:
    for group in chunks(seats, 200):
        records = term.records([seat.student.id for seat in group])
        yield from (_standing(term, exercises, seat, records[seat.student.id]) for seat in group)


def seat_students(everyone: Sequence[Student]) -> list[Seat]:
    """A seat for each student, sorted by name, that counts all their work in the gradebook."""
    by_person = {Person(each.person.name, (("id", f"#{each.id}"),)): each for each in everyone}
    named = labelled([Attempt(person.name, (person,), []) for person in by_person])
    return [Seat(by_person[each.people[0]], each.label) for each in named]


def _standing(term: Term, exercises: Sequence[str], seat: Seat, record: Record) -> Standing:
    passed_over = set()
    for exercise in exercises if seat.only is not None else ():
        held = record.attempts.get(exercise, [])
        record.attempts[exercise] = [each for each in held if each.id in (seat.only or ())]
        if len(record.attempts[exercise]) < len(held):
            passed_over.add(exercise)
    found = term.marks(record)
    marks = {each: found.get(each, Mark()) for each in exercises}
    if "absent" in seat.flags and any(mark.submission for mark in marks.values()):  # a partner handed in
        seat.flags.remove("absent")
    for each in passed_over:
        marks[each] = marks[each]._replace(flags=(*marks[each].flags, "more-in-gradebook"))
    return Standing(seat, marks, record.groups)
