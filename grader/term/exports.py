"""The whole gradebook, as staff take it away: a sheet, a dashboard, or an LMS's export with the marks in it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from grader.gradebook import decisions, students
from grader.gradebook.students import Student
from grader.lms.upload import Filled, fill_grades
from grader.reports import dashboard
from grader.term import Term, student_reports
from grader.term.class_list import Standing, whole_class
from grader.term.marks import total

Cell = str | float | None


def header(exercises: Sequence[str]) -> list[Cell]:
    return ["student", *exercises, "total", "raw_total", "days_late", "slip_days", "flags", "name"]


def row(standing: Standing) -> list[Cell]:
    """An exercise's cell and the total are after penalties and overrides."""
    marks, seat = standing.marks.values(), standing.seat
    raw = None if standing.total is None else total([mark._replace(score=mark.raw) for mark in marks])
    late = [max((mark.days_late for mark in marks), default=0), max((mark.slip_days for mark in marks), default=0)]
    scores = [*(mark.score for mark in marks), standing.total, raw, *(days or None for days in late)]
    return [seat.label, *scores, ", ".join(standing.flags), seat.student.person.name]


def grade_rows(term: Term, exercises: Sequence[str]) -> Iterator[list[Cell]]:
    yield [*header(exercises), "id", "aliases"]
    for standing in whole_class(term, exercises):
        student = standing.seat.student
        yield [*row(standing), f"#{student.id}", students.described(student.person)]


def dashboard_page(term: Term, exercises: Sequence[str]) -> str:
    entries = map(student_reports.entry, student_reports.details(term, whole_class(term, exercises)))
    return dashboard.render(term.course.spec.title, entries, starters=student_reports.starters(term.course, exercises))


def filled_export(
    term: Term, exercises: Sequence[str], export: Path, column: str | None, encoding: str | None
) -> Filled:
    """A student with no work, or with a mark still undecided, keeps the cell that they had."""
    everyone = list(whole_class(term, exercises))
    marks = [(each.seat.student.person, each.total) for each in everyone if each.total is not None]
    most = sum(sum(term.course.exercise(each).points.values()) for each in exercises)
    filled = fill_grades(export, marks, most, column, encoding)
    waiting = [each.seat.label for each in everyone if any(mark.undecided for mark in each.marks.values())]
    return replace(filled, warnings=[*filled.warnings, *(f"{label} has work still to grade." for label in waiting)])


def history(term: Term, student: Student) -> Iterator[str]:
    """Each mark, and all that led to it."""
    shown, record = term.policy.shown, term.record(student.id)
    with term.book.reading() as db:
        overrides, extensions = decisions.overrides_of(db, [student.id]), decisions.extensions_of(db, [student.id])
    yield f"{student.person.name} (#{student.id}; {students.described(student.person)})"
    for exercise, mark in term.marks(record).items():
        late = f", days late: {mark.days_late}, slip days: {mark.slip_days}" if mark.days_late else ""
        yield f"{exercise}: mark {number(mark.score)}, raw {number(mark.raw)}{late}"
        for each in record.attempts.get(exercise, ()):
            when = shown(each.submitted_at) if each.submitted_at else "time unknown"
            counts = ", counts" if each == mark.submission else ""
            yield f"  attempt, {when}: {each.status or 'pending'}, {number(each.score)}{counts}"
        for made in (each for each in overrides if each.exercise == exercise):
            what = "override lifted" if made.score is None else f"set to {made.score:g}"
            yield f"  {what} by {made.who}, {shown(made.made_at)}: {made.why}"
    for given in extensions:
        yield f"{given.assignment}: extended to {shown(given.due)} by {given.who}, {shown(given.made_at)}: {given.why}"


def number(score: float | None) -> str:
    return "-" if score is None else f"{score:g}"
