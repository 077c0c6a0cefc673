"""`Term.class_marks`: everyone's marks, kept in memory. Only those that may have changed are worked out again."""

import threading
from typing import TYPE_CHECKING, NamedTuple

from grader.gradebook import changes, groups
from grader.gradebook.groups import Group
from grader.gradebook.students import Student
from grader.term.jobs import chunks
from grader.term.marks import Mark, rescored
from grader.term.records import together
from grader.term.rubric import Rubric

if TYPE_CHECKING:
    from grader.term import Term


class StudentMarks(NamedTuple):
    student: Student
    marks: dict[str, Mark]  # by exercise or question. Callers share them, so change none
    groups: dict[str, Group]  # likewise, where the work is a group's


class ClassMarks:
    def __init__(self, term: "Term"):
        self._term = term
        self._kept: dict[int, tuple[dict[str, Mark], dict[str, Group]]] = {}
        self._change = 0
        self._phase: dict[str, set[int]] = {}
        self._lock = threading.Lock()

    def current(self) -> list[StudentMarks]:
        """Every enrolled student's marks, sorted by name."""
        with self._lock:
            if (phase := self._term.exams.phase()) != self._phase:
                self._kept, self._phase = {}, phase
            with self._term.book.reading() as db:
                latest, changed = changes.latest(db), changes.since(db, self._change)
                edited = changes.questions_since(db, self._change)
            for question, rubric in self._term.questions.rubrics().items():
                if question in edited:
                    self._rescore(question, rubric)
            enrolled = [each for each in self._term.roster.everyone() if not each.dropped]
            stale = {each.id for each in enrolled} - self._kept.keys() | set(changed)
            with self._term.book.reading() as db:
                memberships = groups.of_students(db, stale)
            for some in chunks(together(memberships, stale), 50):
                for student_id, record in self._term.records(some).items():
                    self._kept[student_id] = self._term.marks(record), record.groups
            self._change = latest
            return [StudentMarks(each, *self._kept[each.id]) for each in enrolled]

    def _rescore(self, question: str, rubric: Rubric) -> None:
        """Updates the cached marks for one question, which is far quicker than reading everyone's work again."""
        for student_id, (marks, theirs) in self._kept.items():
            if question in marks:
                self._kept[student_id] = (
                    marks | {question: rescored(self._term.policy, marks[question], rubric)},
                    theirs,
                )
