"""`Term.groups`: who hands in together. records.py says what that does to marks."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from grader.gradebook import enrolment, groups, students
from grader.gradebook.groups import Group, Memberships, exercise_scope
from grader.gradebook.students import Student
from grader.model.errors import UserError
from grader.model.people import Person
from grader.people.names import alphabetical, fold, tidy
from grader.term.jobs import chunks
from grader.term.moves import Move, moves_between
from grader.term.records import partners_in, together

if TYPE_CHECKING:
    from grader.term import Term

EVERY = "*"  # in place of an assignment's id


class Regrouping(NamedTuple):
    placed: list[tuple[Student, str]]  # those whose group changes, each with its name or with none
    moves: list[Move]
    unknown: list[Person]  # on the sheet, and not in the class


class Groups:
    def __init__(self, term: "Term"):
        self._term, self._book = term, term.book

    def scopes(self, assignment: str) -> list[str]:
        """What groups are stored under for an assignment, or for `EVERY` exercise."""
        if assignment == EVERY:
            return list(dict.fromkeys(self._term.scope_of.values()))
        return [self._term.course.assignment(assignment).id]

    def title(self, scope: str) -> str:
        titles = {each.id: each.title for each in self._term.course.spec.assignments}
        return titles.get(scope) or scope.removeprefix(exercise_scope(""))

    def members(self, of: int | None = None) -> dict[Group, list[Student]]:
        """In the course's order and then by name, without the dropped. With `of`, only that student's groups."""
        with self._book.reading() as db:
            memberships = groups.of_students(db, None if of is None else groups.with_partners(db, [of]))
            enrolled = [each for each in students.among(db, memberships) if not each.dropped]
        found = defaultdict(list)
        for student in sorted(enrolled, key=lambda each: alphabetical(each.person.name)):
            for group in memberships.get(student.id, {}).values():
                if of is None or group in memberships[of].values():
                    found[group].append(student)
        order = {scope: position for position, scope in enumerate(self.scopes(EVERY))}
        ranked = sorted(
            found, key=lambda each: (order.get(each.scope, len(order)), each.scope, alphabetical(each.name))
        )
        return {group: found[group] for group in ranked}

    def of(self, student_id: int) -> dict[str, tuple[Group, list[Student]]]:
        """By exercise, the student's group and their partners in it."""
        found = {
            group.scope: (group, [each for each in members if each.id != student_id])
            for group, members in self.members(student_id).items()
        }
        scopes = self._term.scope_of.items()
        return {each: one for each, scope in scopes if (one := found.get(exercise_scope(each)) or found.get(scope))}

    def take(self, people: Sequence[Person], scopes: Sequence[str], apply: bool, list_moves: bool = True) -> Regrouping:
        """Puts each listed student in the group that the sheet gives. Others stay where they are."""
        with self._book.reading() as db:
            ids = enrolment.recognise(students.everyone(db), people)
        names: dict[int, str] = {}
        for position, student_id in ids.items():
            if fold(names.setdefault(student_id, people[position].group)) != fold(people[position].group):
                raise UserError(f"{people[position].name} is listed in two groups. Keep one row.")
        unknown = [each for position, each in enumerate(people) if position not in ids]
        return self.place(names, scopes, apply, list_moves)._replace(unknown=unknown)

    def place(
        self, names: Mapping[int, str], scopes: Sequence[str], apply: bool = True, list_moves: bool = True
    ) -> Regrouping:
        """Puts each student, by id, in the group so named, in whatever letter case. An empty name takes them out."""
        with self._book.reading() as db:
            memberships, everyone = groups.of_students(db), students.everyone(db)
        spelled: dict[Group, str] = {}
        for group in (each for theirs in memberships.values() for each in theirs.values()):
            spelled[Group(group.scope, fold(group.name))] = group.name
        wanted: dict[str, dict[int, str]] = defaultdict(dict)
        for scope in scopes:
            for student_id, typed in names.items():
                name = spelled.setdefault(Group(scope, fold(typed)), tidy(typed))
                if name != memberships.get(student_id, {}).get(scope, Group(scope, "")).name:
                    wanted[scope][student_id] = name
        joined = {Group(scope, name) for scope, moving in wanted.items() for name in moving.values()}
        hosts = [each for each, theirs in memberships.items() if not joined.isdisjoint(theirs.values())]
        placed = {student_id: name for moving in wanted.values() for student_id, name in moving.items()}

        affected = partners_in(memberships, [*placed, *hosts])
        moves = self._moves(affected, _regrouped(memberships, wanted)) if placed and list_moves else []
        if placed and apply:
            with self._term.changing(affected) as db:
                for scope, moving in wanted.items():
                    groups.place(db, moving, scope)
        return Regrouping([(each, placed[each.id]) for each in everyone if each.id in placed], moves, [])

    def _moves(self, student_ids: list[int], imagined: Memberships) -> list[Move]:
        """The marks that would change with the `imagined` groups. It only reads, so it blocks no hand-in."""
        before = {each.student.id: each for each in self._term.class_marks.current()}
        enrolled = [each for each in student_ids if each in before]
        moves: list[Move] = []
        for some in chunks(together(imagined, enrolled), 50):
            with self._book.reading() as db:
                records = self._term.read_records(db, some, imagined)
            for each, record in records.items():
                moves += moves_between(before[each].student, before[each].marks, self._term.marks(record))
        return sorted(moves, key=lambda each: each.student.id)


def _regrouped(memberships: Memberships, wanted: Mapping[str, Mapping[int, str]]) -> Memberships:
    after = {student_id: dict(theirs) for student_id, theirs in memberships.items()}
    for scope, moving in wanted.items():
        for student_id, name in moving.items():
            after.setdefault(student_id, {})[scope] = Group(scope, name)
            if not name:
                del after[student_id][scope]
    return after
