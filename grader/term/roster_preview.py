"""What importing a roster would do, sorted for staff to read."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.gradebook.enrolment import PlannedChange
from grader.gradebook.students import Student
from grader.model.people import Person
from grader.people.matching import Likeness
from grader.people.names import alphabetical, described

FIELDS = {"email": "address", "student-id": "id", "login": "user name", "canvas": "Canvas id"}


class Changed(NamedTuple):
    student: Student
    differences: list[str]


class Doubled(NamedTuple):
    student: Student
    listed: Person
    likeness: Likeness
    is_likely: bool


class RosterPreview(NamedTuple):
    new: list[Person]
    changed: list[Changed]
    doubled: list[Doubled]
    gone: list[Student]  # enrolled, and not on the list
    back: list[Student]  # dropped, and on the list
    unchanged: int


def preview_of(entries: Sequence[PlannedChange], everyone: Sequence[Student]) -> RosterPreview:
    known = {each.id: each for each in everyone}
    new, changed, doubled, back, unchanged = [], [], [], [], 0
    for before, after, identity in sorted(entries, key=lambda each: alphabetical(each.after.name)):
        if double := identity.double:
            doubled.append(Doubled(known[double.student_id], after, double.likeness, double.is_likely))
        elif not before:
            new.append(after)
        elif differences := list(_differences(before, after)):
            changed.append(Changed(before[0], differences))
        else:
            unchanged += not before[0].dropped
        if before and all(each.dropped for each in before):
            back.append(before[0])
    listed = {old.id for each in entries for old in each.before} | {each.student.id for each in doubled}
    gone = [each for each in everyone if each.id not in listed and not each.dropped]
    gone.sort(key=lambda each: alphabetical(each.person.name))
    return RosterPreview(new, changed, doubled, gone, back, unchanged)


def named(student: Student) -> str:
    return f"{student.person.name} (#{student.id}; {described(student.person)})"


def _differences(before: list[Student], after: Person) -> Iterator[str]:
    person = before[0].person
    values = [("name", person.real_name, after.real_name)]
    values += [(label, person.id_of(kind), after.id_of(kind)) for kind, label in FIELDS.items()]
    yield from (f"{label}: {old or 'none'} → {new or 'none'}" for label, old, new in values if old != new)
    yield from (f"merged with {named(each)}, since the list has the ids of both" for each in before[1:])
