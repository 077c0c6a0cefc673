"""The class's marks as one table, to search and sort: a column for each assignment, or for each exercise of one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from grader.gradebook import students
from grader.gradebook.students import Student
from grader.people.names import is_found_by
from grader.term import Term
from grader.term.class_list import Standing, seat_students, standings
from grader.term.marks import Mark, total

NAME, ADDRESS, TOTAL = "name", "address", "total"  # to sort by, beside the columns' positions


class Cell(NamedTuple):
    score: float | None  # None with no work, and while some is still to grade
    is_waiting: bool
    needs_regrade: bool
    is_late: bool
    is_overridden: bool
    submission_id: int | None  # of the attempt that counts, in a cell for one exercise


class Row(NamedTuple):
    student: Student
    cells: list[Cell]
    total: Cell
    has_started: bool


def rows(term: Term, columns: Sequence[Sequence[str]], search: str = "") -> list[Row]:
    """By name. Each column is the sum of some exercises."""
    exercises = [each for column in columns for each in column]
    with term.book.reading() as db:
        seats = seat_students(students.enrolled(db))
    found = [each for each in seats if not search or is_found_by(search, each.student.person)]
    return [_row(each, columns) for each in standings(term, exercises, found)]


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


def cell_of(marks: Sequence[Mark]) -> Cell:
    return Cell(
        total(marks) if any(mark.score is not None for mark in marks) else None,
        any(mark.undecided for mark in marks),
        any(mark.needs_regrade for mark in marks),
        any(mark.days_late and not mark.override for mark in marks),
        any(mark.override for mark in marks),
        marks[0].submission.id if len(marks) == 1 and marks[0].submission else None,
    )


def _row(standing: Standing, columns: Sequence[Sequence[str]]) -> Row:
    cells = [cell_of([standing.marks[each] for each in column]) for column in columns]
    whole = cell_of(list(standing.marks.values()))._replace(submission_id=None)
    return Row(standing.seat.student, cells, whole, standing.has_started)
