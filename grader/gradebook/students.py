"""A student has one id of ours for the term, and the aliases by which outside systems know them."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from grader.gradebook.tables import aliases, extensions, overrides, students, submissions
from grader.model.errors import UserError
from grader.model.people import FOLDER, Person
from grader.people.matching import Identity, identify
from grader.people.names import name_key, tidy

PER_ASSIGNMENT = ("moodle", "canvas-anonymous", "gradescope")  # ids that hold for one assignment only


class Student(NamedTuple):
    id: int
    person: Person
    namesake: bool = False  # told by `enrol`: another student has this name, and no id shows that they differ


def enrol(
    db: sa.Connection, people: Sequence[Person], exercises: Sequence[str] = (), roster: bool = False
) -> list[Student]:
    """The student for each person, added if new. Give a whole roster or download at once, so that namesakes show.

    An id that holds for one assignment is kept for `exercises` only. A `roster` also corrects the names.
    """
    stored = everyone(db, exercises)
    identities = _identify(everyone(db) if _renumbered(stored, people) else stored, people)
    if new := [each for each in identities if not each.student_ids]:
        adding = students.insert().returning(students.c.id, sort_by_parameter_order=True)
        for each, student_id in zip(new, db.scalars(adding, [{"name": each.name} for each in new]), strict=True):
            each.student_ids.append(student_id)
    known = {tuple(row) for row in db.execute(sa.select(aliases.c.value, aliases.c.kind, aliases.c.scope))}
    found: dict[int, Student] = {}
    rows = []
    for each in identities:
        student_id, *doubles = sorted(each.student_ids)
        for double in doubles:
            _merge(db, double, student_id)
        if roster and (name := tidy(people[each.positions[0]].name)) != each.name:
            db.execute(students.update().where(students.c.id == student_id).values(name=name))
            each.name = name
        student = Student(student_id, Person(each.name, tuple(sorted(each.aliases))), each.namesake)
        found |= dict.fromkeys(each.positions, student)
        rows += [
            {"value": value, "kind": kind, "scope": scope, "student_id": student_id}
            for kind, value in each.aliases
            for scope in (exercises if kind in PER_ASSIGNMENT else [""])
            if (value, kind, scope) not in known
        ]
    if rows:
        db.execute(aliases.insert(), rows)
    return [found[position] for position in range(len(people))]


def recognise(among: Sequence[Student], people: Sequence[Person]) -> dict[int, int]:
    """The student's id, by position in `people`, for those who are among them. Stores nothing."""
    known = (each for each in _identify(among, people) if each.student_ids)
    return {position: each.student_ids[0] for each in known for position in each.positions}


def everyone(db: sa.Connection, exercises: Sequence[str] = ()) -> list[Student]:
    """In the order of enrolment, with the aliases that hold for these exercises."""
    return _students(db, sa.true(), exercises)


def get(db: sa.Connection, student_id: int) -> Student | None:
    """Follows a merge, so the student's id may be another than the one asked for."""
    while merged := db.scalar(sa.select(students.c.merged_into).where(students.c.id == student_id)):
        student_id = merged
    return next(iter(_students(db, students.c.id == student_id, ())), None)


def find(db: sa.Connection, words: str) -> Student:
    """By `#` and our id, by any alias, or by name."""
    known, wanted = everyone(db), tidy(words)
    found = (
        [each for each in known if wanted == f"#{each.id}"]
        or [each for each in known if any(value.casefold() == wanted.casefold() for _, value in each.person.aliases)]
        or [each for each in known if name_key(each.person.name) == name_key(wanted) != ""]
    )
    if not found:
        raise UserError(f"The gradebook has no student {wanted}. `grader gradebook grades` lists them.")
    if len(found) > 1:
        choices = "; ".join(f"'#{each.id}' ({described(each.person)})" for each in found[:10])
        raise UserError(f"{wanted} could be any of {len(found)} students. Name one by id: {choices}.")
    return found[0]


def described(person: Person) -> str:
    ids = [alias for alias in person.aliases if alias[0] != FOLDER] or person.aliases
    return ", ".join(f"{kind} {value}" for kind, value in ids) or "known by name only"


def _renumbered(stored: Sequence[Student], people: Sequence[Person]) -> bool:
    """Whether this is another assignment on the same exercises: several names are known, and none of the ids.

    One such name alone may be a namesake's.
    """

    def numbers(person: Person) -> set[tuple[str, str]]:
        return {alias for alias in person.aliases if alias[0] in PER_ASSIGNMENT}

    numbered = [each.person for each in stored if numbers(each.person)]
    names = {name_key(each.name) for each in numbered} & {name_key(each.name) for each in people if numbers(each)}
    known = {alias for each in numbered for alias in numbers(each)}
    return len(names) > 1 and all(known.isdisjoint(each.aliases) for each in people)


def _identify(among: Sequence[Student], people: Sequence[Person]) -> list[Identity]:
    found = identify({each.id: each.person for each in among}, people)
    if clash := next((each.clash for each in found if each.clash), None):
        raise UserError(clash)
    return found


def _students(db: sa.Connection, which: sa.ColumnElement[bool], exercises: Sequence[str]) -> list[Student]:
    theirs = sa.and_(aliases.c.student_id == students.c.id, aliases.c.scope.in_(["", *exercises]))
    query = sa.select(students.c.id, students.c.name, aliases.c.kind, aliases.c.value).outerjoin(aliases, theirs)
    found: dict[tuple[int, str], set[tuple[str, str]]] = {}
    for student_id, name, kind, value in db.execute(query.where(which, students.c.merged_into.is_(None))):
        found.setdefault((student_id, name), set()).update([(kind, value)] if kind else [])
    return [Student(each, Person(name, tuple(sorted(found[each, name])))) for each, name in sorted(found)]


def _merge(db: sa.Connection, double: int, student_id: int) -> None:
    """A roster has shown that two students are one."""
    for table in (aliases, submissions, overrides, extensions):
        db.execute(table.update().where(table.c.student_id == double).values(student_id=student_id))
    db.execute(students.update().where(students.c.id == double).values(merged_into=student_id))
