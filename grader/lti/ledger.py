"""Compares the scores that are due with those that were sent. There is no queue of events, so none can be lost."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime
from typing import NamedTuple

from grader.gradebook import students
from grader.gradebook.students import Student
from grader.gradebook.tables import now
from grader.lti import courses, deliveries, members, platforms
from grader.lti.courses import Column, LmsCourse
from grader.lti.deliveries import Delivery
from grader.lti.members import Member
from grader.lti.platforms import Platform
from grader.lti.scores import Score, Withheld, score_due
from grader.lti.tool import Tool
from grader.term.jobs import chunks
from grader.term.schedule import Unit


class GradeCell(NamedTuple):
    """A student's place in a column of the LMS's grades."""

    platform: Platform
    course: LmsCourse
    column: Column
    subject: str


class LedgerEntry(NamedTuple):
    student: Student
    unit: Unit
    due: Score | Withheld
    cell: GradeCell | None  # None if the LMS has no place for it
    last: Delivery | None = None

    @property
    def is_settled(self) -> bool:
        """Whether the LMS has what it should."""
        if isinstance(self.due, Withheld):
            return False
        return self.last.has_arrived and self.last.holds(self.due) if self.last else self.due.points is None

    @property
    def send_at(self) -> datetime | None:
        """None if there is nothing to send."""
        if isinstance(self.due, Withheld) or not self.cell:
            return None
        if self.is_settled:
            return self.last.repeat_at if self.last else None
        return (self.last.retry_at if self.last and self.last.holds(self.due) else None) or now()


class Unsent(NamedTuple):
    entry: LedgerEntry
    why: str


class Ledger:
    """Reads the LMS's courses, columns and members once. Marks and deliveries are read whenever they are asked for."""

    def __init__(self, tool: Tool):
        self._tool, self._term = tool, tool.term
        with tool.book.reading() as db:
            self.platforms, self.courses = platforms.every(db), courses.every(db)
            self.columns, self.pauses = courses.all_columns(db), deliveries.all_pauses(db)
            self._students = {each.id: each for each in students.everyone(db)}
            self._members: dict[int | None, list[Member]] = defaultdict(list)
            for member, student_id in members.with_students(db):
                self._members[student_id].append(member)
        self.untied = self._members[None]  # to any student
        self.is_connected = any(each.is_connected for each in self.courses.values())

    def entries(self, student_ids: Collection[int] | None = None) -> Iterator[LedgerEntry]:
        wanted = self._students.keys() & (self._students if student_ids is None else student_ids)
        for some in chunks(sorted(wanted), 200):
            with self._tool.book.reading() as db:
                sent = deliveries.of_subjects(db, [member.subject for each in some for member in self._members[each]])
            for student_id, record in self._term.records(some).items():
                student, marks = self._students[student_id], self._term.marks(record)
                for unit in self._tool.units.values():
                    due, cells = score_due(self._term, student, unit, marks), self._cells(student, unit)
                    for cell in cells:
                        yield LedgerEntry(student, unit, due, cell, sent.get((cell.column.id, cell.subject)))
                    if not cells:
                        yield LedgerEntry(student, unit, due, None)

    def summary(self) -> tuple[int, list[Unsent]]:
        """The number of scores that have arrived, and the unsent ones. A dropped student's sent score is final."""
        if not self.is_connected:
            return 0, []
        entries = [each for each in self.entries() if not (each.student.dropped and each.last)]
        arrived = sum(bool(each.is_settled and each.last and each.last.points is not None) for each in entries)
        return arrived, [Unsent(each, self._why_unsent(each)) for each in entries if not each.is_settled]

    def _cells(self, student: Student, unit: Unit) -> list[GradeCell]:
        """Several if the assignment has two links, or the student two courses or two accounts in the LMS."""
        return [
            GradeCell(self.platforms[course.platform_id], course, column, member.subject)
            for member in self._members[student.id]
            for column in self.columns
            if (column.course_id, column.assignment) == (member.course_id, unit.assignment.id)
            and (course := self.courses.get(member.course_id))
        ]

    def _why_unsent(self, entry: LedgerEntry) -> str:
        if isinstance(entry.due, Withheld):
            return entry.due.why
        if not self._members[entry.student.id]:
            return "The student is not known to be in a connected course. Import the roster from the LMS."
        if not entry.cell:
            return "The site knows no column for this assignment. Add it in the LMS, and open its link once."
        if entry.last and entry.last.problem and entry.last.holds(entry.due):
            return f"{entry.last.problem.rstrip('.')}. It will be sent again."
        if pause := self.pauses.get(entry.cell.platform.id):
            return f"{pause.problem.rstrip('.')}. It will be sent again."
        return "It is about to be sent."
