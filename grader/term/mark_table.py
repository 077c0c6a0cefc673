"""The class's marks as one table, to search and sort: a column for each assignment, or for each exercise of one."""

import threading
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from grader.gradebook.students import Student
from grader.people.names import is_found_by
from grader.term import Term
from grader.term.jobs import chunks
from grader.term.marks import Mark

NAME, ADDRESS, TOTAL = "name", "address", "total"  # to sort by, beside the columns' positions


class Cell(NamedTuple):
    score: float | None  # None with no work, and while some is still to grade
    is_waiting: bool
    needs_regrade: bool
    is_late: bool
    is_overridden: bool
    submission_id: int | None = None  # of the attempt that counts, in a cell for one exercise


class Row(NamedTuple):
    student: Student
    cells: list[Cell]
    total: Cell

    @property
    def has_started(self) -> bool:
        return self.total.score is not None or self.total.is_waiting


class MarkTable:
    """Keeps each student's cells, and works out again only those whose marks may have changed."""

    def __init__(self, term: Term):
        self._term = term
        self._cells: dict[int, dict[str, Cell]] = {}  # by student and exercise
        self._change = 0
        self._lock = threading.Lock()

    def rows(self, columns: Sequence[Sequence[str]], search: str = "") -> list[Row]:
        """By name. Each column is the sum of some exercises."""
        found = [each for each in self.refresh() if is_found_by(search, each.person)]
        return [_row(each, self._cells[each.id], columns) for each in found]

    def refresh(self) -> list[Student]:
        """Returns the enrolled students, by name."""
        with self._lock:
            enrolled = [each for each in self._term.roster.everyone() if not each.dropped]
            changed, latest = self._term.changed_since(self._change)
            for some in chunks(sorted({each.id for each in enrolled} - self._cells.keys() | set(changed)), 200):
                for student_id, record in self._term.records(some).items():
                    self._cells[student_id] = {each: _cell(mark) for each, mark in self._term.marks(record).items()}
            self._change = latest
        return enrolled


def in_order(table: list[Row], by: str, descending: bool) -> list[Row]:
    """Those with nothing in that column come last, either way. Equals stay in the order of their names."""

    def value(row: Row) -> str | float | None:
        scores: Mapping[str, float | None] = {str(position): cell.score for position, cell in enumerate(row.cells)}
        return {ADDRESS: row.student.person.address or None, TOTAL: row.total.score, **scores}.get(by)

    if by == NAME:
        return table[::-1] if descending else table
    valued = [(found, row) for row in table if (found := value(row)) is not None]
    ranked = sorted(valued, key=lambda each: each[0], reverse=descending)
    return [*(row for _, row in ranked), *(row for row in table if value(row) is None)]


def sum_of(marks: Iterable[Mark]) -> Cell:
    return _sum(list(map(_cell, marks)))


def _cell(mark: Mark) -> Cell:
    is_late, attempt = bool(mark.days_late and not mark.override), mark.submission.id if mark.submission else None
    return Cell(mark.score, mark.undecided, mark.needs_regrade, is_late, bool(mark.override), attempt)


def _sum(cells: Sequence[Cell]) -> Cell:
    scores, is_waiting = (
        [each.score for each in cells if each.score is not None],
        any(each.is_waiting for each in cells),
    )
    return Cell(
        round(sum(scores), 6) if scores and not is_waiting else None,
        is_waiting,
        any(each.needs_regrade for each in cells),
        any(each.is_late for each in cells),
        any(each.is_overridden for each in cells),
    )


def _row(student: Student, theirs: Mapping[str, Cell], columns: Sequence[Sequence[str]]) -> Row:
    found = [[theirs[each] for each in column if each in theirs] for column in columns]
    cells = [
        some[0] if len(some) == len(column) == 1 else _sum(some) for some, column in zip(found, columns, strict=True)
    ]
    return Row(student, cells, _sum(cells))
