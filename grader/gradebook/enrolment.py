"""Turns a list of people into students. `plan` works out the changes, and `store` makes them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

import sqlalchemy as sa
from msgspec.structs import replace

from grader.gradebook import students
from grader.gradebook.students import PER_ASSIGNMENT, Student
from grader.model.errors import UserError
from grader.model.people import FOLDER, Alias, Person
from grader.people.matching import Double, Identity, has_lost_zeros, identify
from grader.people.names import name_key, tidy

LASTING = ("email", "student-id", "login", "canvas")  # a student has one current id of each of these kinds


class PlannedChange(NamedTuple):
    """The planned change for one person."""

    before: list[Student]  # none if they are new; several if the list shows them to be one, and the first is kept
    after: Person
    identity: Identity


def plan(
    db: sa.Connection,
    people: Sequence[Person],
    exercises: Sequence[str] = (),
    roster: bool = False,
    is_same: Callable[[Double], bool] = has_lost_zeros,
    revive: bool = False,
) -> list[PlannedChange]:
    """Works out what storing these people would change. Give a whole list at once, so that shared names are noticed.

    Only a `roster` corrects names and ids, and only with `revive` can it bring back an id that was corrected.
    """
    stored = students.everyone(db, exercises)
    known = {each.id: each for each in (students.everyone(db) if _renumbered(stored, people) else stored)}
    entries = []
    for identity in identify({key: each.person for key, each in known.items()}, people, is_same):
        if identity.clash:
            raise UserError(f"{identity.clash} Correct the list or those students, or merge them if they are one.")
        before = [known[each] for each in sorted(identity.student_ids)]
        listed = [people[each] for each in identity.positions]
        after = _updated([each.person for each in before], listed, identity.aliases, roster, revive)
        entries.append(PlannedChange(before, after, identity))
    return entries


def store(db: sa.Connection, entries: Sequence[PlannedChange], exercises: Sequence[str] = ()) -> list[Student]:
    """Stores a plan, and returns the student for each listed person. Per-assignment ids apply to `exercises` only."""
    new_ids = iter(students.add(db, [each.after.name for each in entries if not each.before]))
    found: dict[int, Student] = {}
    changed = {}
    for before, after, identity in entries:
        student_id = before[0].id if before else next(new_ids)
        for double in before[1:]:
            students.merge(db, double.id, student_id)
        if [each.person for each in before] != [after] or _numbers(after):  # which may be new to one of the exercises
            changed[student_id] = after
        dropped = bool(before) and all(each.dropped for each in before)
        found |= dict.fromkeys(identity.positions, Student(student_id, after, identity.namesake, dropped))
    students.describe(db, changed, exercises)
    return [found[position] for position in sorted(found)]


def enrol(
    db: sa.Connection, people: Sequence[Person], exercises: Sequence[str] = (), roster: bool = False
) -> list[Student]:
    return store(db, plan(db, people, exercises, roster, revive=roster), exercises)


def recognise(among: Sequence[Student], people: Sequence[Person]) -> dict[int, int]:
    """Maps positions in `people` to student ids, for those who certainly match one of `among`. Stores nothing."""
    found = identify({each.id: each.person for each in among}, people)
    return {n: each.student_ids[0] for each in found if each.student_ids and not each.clash for n in each.positions}


def with_ids(person: Person, current: Mapping[str, str]) -> Person:
    """The person with these current ids, by kind; an empty one clears it. The ids they replace become former."""
    aliases = sorted({*person.aliases, *(alias for alias in current.items() if alias[1])})

    def is_former(kind: str, value: str) -> bool:
        return value != current[kind] if kind in current else (kind, value) in person.former

    return replace(person, aliases=tuple(aliases), former=tuple(alias for alias in aliases if is_former(*alias)))


def _updated(
    before: list[Person], listed: list[Person], aliases: Collection[Alias], roster: bool, revive: bool
) -> Person:
    current = {}
    for kind in LASTING:
        had = [value for each in before if (kind, value := each.id_of(kind)) in aliases]
        given = [alias[1] for each in listed for alias in each.aliases if alias[0] == kind and alias in aliases]
        if not revive:
            given = [value for value in given if all((kind, value) not in each.former for each in before)]
        # A spreadsheet drops leading zeros, which is no correction.
        confirmed = [old for old in had if any(new in (old, old.lstrip("0")) for new in given)]
        current[kind] = next(iter([*confirmed, *given, *had] if roster or not before else [*had, *given]), "")
    # A folder's name is too often an id to stand for a missing name.
    given_names = [tidy(each.name) for each in listed if roster or any(kind != FOLDER for kind, _ in each.aliases)]
    old_names = [each.name for each in before]
    names = [*given_names, *old_names] if roster else [*old_names, *given_names]
    real = (name for name in names if Person(name, tuple(aliases)).real_name)
    return with_ids(Person(next(real, [*old_names, tidy(listed[0].name)][0]), tuple(aliases)), current)


def _numbers(person: Person) -> set[Alias]:
    return {alias for alias in person.aliases if alias[0] in PER_ASSIGNMENT}


def _renumbered(stored: Sequence[Student], people: Sequence[Person]) -> bool:
    """Whether the LMS's per-assignment ids have all changed, as for a new assignment on the same exercises.

    The sign is that several names are known, and none of the ids. A single such name could be a different student.
    """
    numbered = [each.person for each in stored if _numbers(each.person)]
    names = {name_key(each.name) for each in numbered} & {name_key(each.name) for each in people if _numbers(each)}
    known = {alias for each in numbered for alias in _numbers(each)}
    return len(names) > 1 and all(known.isdisjoint(each.aliases) for each in people)
