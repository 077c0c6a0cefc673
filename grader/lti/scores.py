"""Which score the LMS should have for one student and one assignment."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from grader.gradebook.students import Student
from grader.term import Term
from grader.term.marks import Mark, total
from grader.term.schedule import Unit


class Score(NamedTuple):
    points: float | None  # None without any work. That clears a score that was sent, and is otherwise not sent.
    maximum: float
    submitted_at: datetime | None = None


class Withheld(NamedTuple):
    """Nothing is sent, and the LMS keeps what it has."""

    why: str  # for staff


def score_due(term: Term, student: Student, unit: Unit, marks: Mapping[str, Mark]) -> Score | Withheld:
    """`marks` are the student's, by exercise and question, with their group's work counted."""
    own, maximum = [marks[each] for each in unit.parts if each in marks], term.worth(unit.parts)
    if all(mark.score is None and not mark.undecided for mark in own) or not maximum:
        return Score(None, maximum)
    if student.dropped:
        return Withheld("The student is dropped.")
    if not unit.is_open:
        return Withheld("The assignment is not released yet.")
    if any(mark.is_held for mark in own):
        return Withheld("The exam's results are held back.")
    if any(mark.incomplete for mark in own):
        return Withheld("A question is not marked yet.")
    if any(mark.unreleased for mark in own):
        return Withheld("A question's marks are not released yet.")
    if any(mark.undecided for mark in own):
        return Withheld("An attempt has no result yet.")
    if any(mark.needs_regrade for mark in own):
        return Withheld("The mark needs a regrade.")
    times = (mark.submission.submitted_at for mark in own if mark.submission)
    return Score(total(own), maximum, max(filter(None, times), default=None))
