"""`Term.roster`: who is in the class. Nothing here loses anyone's work."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING

import sqlalchemy as sa
from msgspec.structs import replace

from grader.gradebook import changes, enrolment, students
from grader.gradebook.students import Student
from grader.lms.addresses import ADDRESS
from grader.model.errors import UserError
from grader.model.people import Person
from grader.people.matching import Double, possibly_doubled
from grader.people.names import alphabetical, fold, folders_after, tidy
from grader.term.moves import Move
from grader.term.roster_preview import RosterPreview, preview_of

if TYPE_CHECKING:
    from grader.term import Term


class Roster:
    def __init__(self, term: "Term"):
        self._term, self._book = term, term.book

    def everyone(self) -> list[Student]:
        """All the students, including dropped ones, sorted by name."""
        with self._book.reading() as db:
            return sorted(students.everyone(db), key=lambda each: alphabetical(each.person.name))

    def find(self, words: str) -> Student:
        with self._book.reading() as db:
            return students.find(db, words)

    def possibly_doubled(self) -> set[int]:
        return possibly_doubled({each.id: each.person for each in self.everyone() if not each.dropped})

    def preview(self, people: Sequence[Person], exercises: Sequence[str] = (), revive: bool = True) -> RosterPreview:
        """What importing this list would do. Nothing changes."""
        with self._book.reading() as db:
            return _preview(db, people, exercises, revive)

    def take(
        self,
        people: Sequence[Person],
        seen: RosterPreview | None = None,
        same: Collection[int] | None = None,
        drop: Collection[int] = (),
        restore: Collection[int] = (),
        exercises: Sequence[str] = (),
        revive: bool = True,
    ) -> list[Student]:
        """Imports the list, if it would still do what was `seen`. Returns the student for each person.

        Of the possibly doubled, those whose student's id is in `same` are one person; by default, the likely ones.
        `drop` and `restore` are ids of students whom the list lacks, and of dropped students whom it has.
        Without `revive`, an address or id that was corrected stays so: use that for a list that nobody previews.
        """

        def is_same(double: Double) -> bool:
            return double.is_likely if same is None else double.student_id in same

        with self._book.writing() as db:
            if seen and seen != _preview(db, people, exercises, revive):
                raise UserError("The class has changed since that preview, so nothing was imported. Import it again.")
            listed = _store(db, enrolment.plan(db, people, exercises, True, is_same, revive), exercises)
            ids = {each.id for each in listed}
            students.set_dropped(db, set(drop) - ids, True)
            students.set_dropped(db, set(restore) & ids, False)
            changes.note(db, {*drop, *restore})
        return listed

    def admit(self, people: Sequence[Person], exercises: Sequence[str]) -> list[Student]:
        """The student for each person in a download, added if new. It corrects no name or address."""
        with self._book.writing() as db:
            return _store(db, enrolment.plan(db, people, exercises), exercises)

    def correct(self, student_id: int, name: str | None, ids: Mapping[str, str]) -> Student:
        """Sets the name, unless it is None, and the id of each kind given. An empty id leaves them without one."""
        ids = {kind: fold(value) for kind, value in ids.items()}
        if ids.get("email") and not ADDRESS.fullmatch(ids["email"]):
            raise UserError(f"{ids['email']} is not an address such as student@example.org.")
        with self._term.changing([student_id]) as db:
            student = _existing(db, student_id)
            after = enrolment.with_ids(student.person, ids)
            after = replace(after, name=tidy(name or "") or student.person.name)
            if name is not None and not tidy(name) and student.person.real_name:
                raise UserError("The name cannot be empty.")
            if after == student.person:
                raise UserError(f"That is what the roster says of {after.name} already, so nothing was changed.")
            folders = {each for alias in ids.items() if alias[1] for each in folders_after(alias)}
            for other in (each for each in students.everyone(db) if each.id != student.id):
                if taken := [value for kind, value in ids.items() if value and other.person.id_of(kind) == value]:
                    raise UserError(
                        f"{taken[0]} belongs to {other.person.name} (#{other.id}). "
                        "If they are one student, merge them. If not, correct or clear that student's first."
                    )
                if set(ids.items()).isdisjoint(other.person.former):
                    folders -= set(other.person.aliases)
            students.describe(db, {student.id: replace(after, aliases=(*after.aliases, *folders))})
            return _existing(db, student.id)

    def merge(self, student_id: int, double_id: int, apply: bool) -> list[Move]:
        """Gives the student all of the double's work and decisions, for good. Returns the marks that this moves."""

        def change(db: sa.Connection) -> None:
            student, double = _existing(db, student_id), _existing(db, double_id)
            if student.id == double.id:
                raise UserError(f"Both are {student.person.name} (#{student.id}), so there is nothing to merge.")
            if not student.person.real_name and double.person.real_name:
                students.describe(db, {student.id: replace(student.person, name=double.person.name)})
            students.merge(db, double.id, student.id)

        return self._term.try_out(change, [student_id, double_id], apply)

    def drop(self, student_id: int) -> None:
        """Removes a student from every figure and export, and from the site.

        Their work stays, and counts for partners.
        """
        self._set_dropped(student_id, True)

    def restore(self, student_id: int) -> None:
        self._set_dropped(student_id, False)

    def _set_dropped(self, student_id: int, dropped: bool) -> None:
        with self._term.changing([student_id]) as db:
            if (student := _existing(db, student_id)).dropped == dropped:
                raise UserError(f"{student.person.name} is {'dropped already' if dropped else 'not dropped'}.")
            students.set_dropped(db, [student.id], dropped)


def _preview(db: sa.Connection, people: Sequence[Person], exercises: Sequence[str], revive: bool) -> RosterPreview:
    return preview_of(enrolment.plan(db, people, exercises, True, lambda _: False, revive), students.everyone(db))


def _store(db: sa.Connection, entries: list[enrolment.PlannedChange], exercises: Sequence[str]) -> list[Student]:
    listed = enrolment.store(db, entries, exercises)
    altered = (each for each in entries if [old.person for old in each.before] != [each.after])
    changes.note(db, [listed[each.identity.positions[0]].id for each in altered])
    return listed


def _existing(db: sa.Connection, student_id: int) -> Student:
    if not (student := students.get(db, student_id)):
        raise UserError(f"The gradebook has no student #{student_id}.")
    return student
