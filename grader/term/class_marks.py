"""`Term.class_marks`: everyone's marks, kept in memory. Only those that may have changed are worked out again."""

import threading
from typing import TYPE_CHECKING, NamedTuple

from grader.gradebook.groups import Group
from grader.gradebook.students import Student
from grader.term.jobs import chunks
from grader.term.marks import Mark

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
        self._lock = threading.Lock()

    def current(self) -> list[StudentMarks]:
        """Of the enrolled students, by name."""
        with self._lock:
            changed, latest = self._term.changed_since(self._change)
            enrolled = [each for each in self._term.roster.everyone() if not each.dropped]
            for some in chunks(sorted({each.id for each in enrolled} - self._kept.keys() | set(changed)), 50):
                for student_id, record in self._term.records(some).items():
                    self._kept[student_id] = self._term.marks(record), record.groups
            self._change = latest
            return [StudentMarks(each, *self._kept[each.id]) for each in enrolled]
