"""`Term.exams`: starts, extra time, and when an exam's results are out. sitting.py has one student's rules."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple

import sqlalchemy as sa

from grader.course.schema import Assignment
from grader.gradebook import changes, decisions, groups, starts, students
from grader.gradebook.decisions import Release
from grader.gradebook.groups import Memberships
from grader.gradebook.tables import now
from grader.model.errors import UserError
from grader.term.jobs import chunks
from grader.term.records import involving, shared_in_groups
from grader.term.sitting import Sitting, sitting_of
from grader.term.staff_input import read_minutes

if TYPE_CHECKING:
    from grader.term import Term

Sittings = dict[str, Sitting]  # by assignment


class Closed(UserError):
    """The exam is not open to this student now."""


class Overview(NamedTuple):
    """An exam as staff see it."""

    assignment: Assignment
    is_out: bool  # its results
    is_automatic: bool  # whether they come out with no release by staff
    started: int  # students
    working: list[students.Student]  # on time of their own
    releases: list[Release]  # oldest first


class Exams:
    def __init__(self, term: "Term"):
        self._term, self._book, self._policy = term, term.book, term.policy
        self.assignments = {each.id: each for each in term.course.spec.assignments if each.is_exam}

    def sittings(self, student_id: int) -> Sittings:
        if not self.assignments:
            return {}
        with self._book.reading() as db:
            return self.read(db, [student_id])[student_id]

    def read(
        self,
        db: sa.Connection,
        student_ids: Collection[int],
        imagined: Memberships | None = None,
        moment: datetime | None = None,
    ) -> dict[int, Sittings]:
        """Each student's sittings, read within an open transaction."""
        if not self.assignments:
            return {each: {} for each in student_ids}
        out = self._results_out(db, moment := moment or now())
        return {
            student_id: {name: each.with_results_out() if name in out else each for name, each in theirs.items()}
            for student_id, theirs in self._by_the_clock(db, student_ids, moment, imagined).items()
        }

    def phase(self) -> dict[str, set[int]]:
        """The exams whose results are out, each with the students who must still wait.

        The clock alone can change this, and `Term.changed_since` does not tell of that.
        """
        if not self.assignments:
            return {}
        with self._book.reading() as db:
            out = self._results_out(db, moment := now())
            return {name: self._working(db, self.assignments[name], moment) for name in out}

    def overview(self) -> list[Overview]:
        with self._book.reading() as db:
            out, enrolled = self._results_out(db, moment := now()), students.enrolled(db)
            releases, sittings = decisions.releases_made(db), list[Sittings]()
            for some in chunks((each.id for each in enrolled), 2000):
                sittings += self._by_the_clock(db, some, moment).values()
        return [
            Overview(
                assignment,
                name in out,
                self._is_automatic(assignment, releases),
                sum(theirs[name].started_at is not None for theirs in sittings),
                [each for each, theirs in zip(enrolled, sittings, strict=True) if theirs[name].has_own_time],
                [each for each in releases if each.assignment == name],
            )
            for name, assignment in self.assignments.items()
        ]

    def start(self, student_id: int, assignment_id: str) -> None:
        """Starts the clock of a student and their group. It does nothing if that has been done."""
        assignment = self._timed(assignment_id)
        with self._book.writing() as db:
            sitting = self.read(db, [student_id], moment=(moment := now()))[student_id][assignment.id]
            if sitting.started_at:
                return
            if sitting.is_over or (self._policy.opening(assignment.release) or moment) > moment:
                raise Closed(f"{assignment.title} is not open, so it cannot be started.")
            memberships = groups.of_students(db, groups.with_partners(db, [student_id]))
            group = memberships.get(student_id, {}).get(assignment.id)
            # Each partner gets a start of their own, so that leaving the group brings no second one.
            partners = [each for each, theirs in memberships.items() if group in theirs.values()]
            starts.add(db, partners or [student_id], assignment.id, moment)
            changes.note(db, [student_id])

    def admit(self, db: sa.Connection, student_id: int, part: str, moment: datetime | None) -> None:
        """Raises Closed unless work that arrived at that moment may be handed in."""
        if (name := self._term.scope_of[part]) not in self.assignments:
            return
        sitting = self.read(db, [student_id], moment=moment)[student_id][name]
        if sitting.is_over:
            raise Closed(f"{sitting.assignment.title} is over, so this was not handed in. What you typed is kept.")
        if sitting.is_sealed:
            raise Closed(f"Start {sitting.assignment.title} first.")

    def grant_extra_time(self, student_id: int, assignment_id: str, minutes: str, who: str, why: str) -> int:
        """Sets a student's extra time to `minutes`, as staff typed them. It replaces any that they had."""
        assignment, extra = self._timed(assignment_id), read_minutes(minutes)
        with self._term.changing([student_id]) as db:
            if decisions.minutes_of(db, [student_id]).get((student_id, assignment.id), 0) == extra:
                has = f"{extra} extra minutes already. Give the whole of their extra time" if extra else "no extra time"
                raise UserError(f"For `{assignment.id}`, this student has {has}.")
            decisions.grant_extra_time(db, student_id, assignment.id, extra, who, why)
        return extra

    def release(self, assignment_id: str, is_released: bool, who: str, why: str) -> None:
        """Lets the results out now, or takes them back."""
        if not (assignment := self._term.course.assignment(assignment_id)).hold:
            raise UserError(f"`{assignment.id}` holds nothing back: it has no `hold` in course.yaml.")
        with self._book.writing() as db:
            moment = now()
            if is_released == (assignment.id in self._results_out(db, moment)):
                raise UserError(f"The results of `{assignment.id}` are {'out' if is_released else 'held'} already.")
            if is_released and (self._policy.opening(assignment.release) or moment) > moment:
                raise UserError(f"`{assignment.id}` has not opened yet, so it has no results to release.")
            decisions.release(db, assignment.id, is_released, who, why)
            changes.note(db, [each.id for each in students.everyone(db)])

    def _timed(self, assignment_id: str) -> Assignment:
        if not (assignment := self._term.course.assignment(assignment_id)).minutes:
            raise UserError(f"`{assignment.id}` has no time limit: it has no `minutes` in course.yaml.")
        return assignment

    def _results_out(self, db: sa.Connection, moment: datetime) -> set[str]:
        releases = decisions.releases_made(db)
        holding = {name: each for name, each in self.assignments.items() if each.hold}
        last = {each.assignment: each.is_released for each in releases}
        out = {name for name in holding if last.get(name)}
        automatic = (each for name, each in holding.items() if name not in out and self._is_automatic(each, releases))
        due = [each for each in automatic if sitting_of(self._policy, each, moment).is_over]
        return out | {each.id for each in due if not self._working(db, each, moment)}

    def _is_automatic(self, assignment: Assignment, releases: list[Release]) -> bool:
        """Whether the results come out at the deadline by themselves.

        They do not if staff took them back after the deadline: only a new release lets them out then.
        """
        taken_back = (each.made_at for each in releases if each.assignment == assignment.id and not each.is_released)
        is_too_late = any(sitting_of(self._policy, assignment, moment).is_over for moment in taken_back)
        return assignment.hold_until == "due" and not is_too_late

    def _working(self, db: sa.Connection, assignment: Assignment, moment: datetime) -> set[int]:
        """The enrolled students who have time of their own."""
        if sitting_of(self._policy, assignment, moment, *decisions.most_time_given(db, assignment.id)).is_over:
            return set()  # quickly, for the rest of the term
        maybe = decisions.students_with_more_time(db, assignment.id)
        maybe |= starts.students_since(db, assignment.id, moment - timedelta(minutes=assignment.minutes or 0))
        enrolled = (each.id for each in students.among(db, groups.with_partners(db, maybe)) if not each.dropped)
        sittings = self._by_the_clock(db, enrolled, moment)
        return {each for each, theirs in sittings.items() if theirs[assignment.id].has_own_time}

    def _by_the_clock(
        self, db: sa.Connection, student_ids: Iterable[int], moment: datetime, imagined: Memberships | None = None
    ) -> dict[int, Sittings]:
        """Each student's sittings, ignoring releases.

        A group shares its latest deadline, most extra time and first start.
        """
        involved, memberships = involving(db, ids := list(student_ids), imagined)
        extensions = shared_in_groups(decisions.deadlines_of(db, involved), memberships, ids, max)
        minutes = shared_in_groups(decisions.minutes_of(db, involved), memberships, ids, max)
        started = shared_in_groups(starts.of_students(db, involved), memberships, ids, min)

        def sitting(student_id: int, assignment: Assignment) -> Sitting:
            name = assignment.id
            own = extensions[student_id].get(name), minutes[student_id].get(name, 0), started[student_id].get(name)
            return sitting_of(self._policy, assignment, moment, *own)

        return {each: {name: sitting(each, exam) for name, exam in self.assignments.items()} for each in ids}
