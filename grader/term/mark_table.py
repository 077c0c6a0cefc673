"""The class's marks as one table, to search and sort: a column for each assignment, or for each exercise of one."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from grader.gradebook.students import Student
from grader.people.names import is_found_by
from grader.term import Term
from grader.term.marks import Mark

NAME, ADDRESS, TOTAL = "name", "address", "total"  # to sort by, beside the columns' positions


class MarkCell(NamedTuple):
    score: float | None  # None with no work, and while some is still to grade
    is_waiting: bool
    needs_regrade: bool
    is_late: bool
    is_overridden: bool
    is_incomplete: bool  # the score leaves out a question that is still to mark
    is_unreleased: bool
    submission_id: int | None = None  # of the attempt that counts, in a cell for one exercise


class MarkRow(NamedTuple):
    student: Student
    cells: list[MarkCell]
    total: MarkCell

    @property
    def has_started(self) -> bool:
        return self.total.score is not None or self.total.is_waiting or self.total.is_incomplete


def rows(term: Term, columns: Sequence[Sequence[str]], search: str = "") -> list[MarkRow]:
    """By name. Each column is the sum of some exercises and questions."""
    found = (each for each in term.class_marks.current() if is_found_by(search, each.student.person))
    return [_row(each.student, each.marks, columns) for each in found]


def in_order(table: list[MarkRow], by: str, descending: bool) -> list[MarkRow]:
    """Those with nothing in that column come last, either way. Equals stay in the order of their names."""

    def value(row: MarkRow) -> str | float | None:
        scores: Mapping[str, float | None] = {str(position): cell.score for position, cell in enumerate(row.cells)}
        return {ADDRESS: row.student.person.address or None, TOTAL: row.total.score, **scores}.get(by)

    if by == NAME:
        return table[::-1] if descending else table
    valued = [(found, row) for row in table if (found := value(row)) is not None]
    ranked = sorted(valued, key=lambda each: each[0], reverse=descending)
    return [*(row for _, row in ranked), *(row for row in table if value(row) is None)]


def sum_of(marks: Iterable[Mark]) -> MarkCell:
    return _sum(list(map(_cell, marks)))


def _cell(mark: Mark) -> MarkCell:
    is_late, attempt = bool(mark.days_late and not mark.override), mark.submission.id if mark.submission else None
    is_waiting = mark.undecided and not mark.incomplete
    return MarkCell(
        mark.score,
        is_waiting,
        mark.needs_regrade,
        is_late,
        bool(mark.override),
        mark.incomplete,
        mark.unreleased,
        attempt,
    )


def _sum(cells: Sequence[MarkCell]) -> MarkCell:
    scores, is_waiting = (
        [each.score for each in cells if each.score is not None],
        any(each.is_waiting for each in cells),
    )
    return MarkCell(
        round(sum(scores), 6) if scores and not is_waiting else None,
        is_waiting,
        any(each.needs_regrade for each in cells),
        any(each.is_late for each in cells),
        any(each.is_overridden for each in cells),
        any(each.is_incomplete for each in cells),
        any(each.is_unreleased for each in cells),
    )


def _row(student: Student, theirs: Mapping[str, Mark], columns: Sequence[Sequence[str]]) -> MarkRow:
    found = [[_cell(theirs[each]) for each in column if each in theirs] for column in columns]
    cells = [
        some[0] if len(some) == len(column) == 1 else _sum(some) for some, column in zip(found, columns, strict=True)
    ]
    return MarkRow(student, cells, _sum(cells))
