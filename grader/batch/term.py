"""The whole gradebook, as staff take it away: a sheet, a dashboard, or an LMS's export with the marks in it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from grader.batch import views
from grader.batch.seats import seat_students
from grader.batch.views import Cell, Standing
from grader.course.course import Course
from grader.gradebook import decisions, students, submissions
from grader.gradebook.database import Gradebook
from grader.gradebook.marks import marks_of, records_of
from grader.gradebook.students import Student
from grader.lms.upload import Filled, fill_grades
from grader.reports import dashboard


def exercises_marked(book: Gradebook, course: Course) -> list[str]:
    with book.reading() as db:
        marked = submissions.exercises_answered(db) | decisions.exercises_overridden(db)
    return [each for each in course.ids if each in marked]


def class_list(book: Gradebook, course: Course, exercises: Sequence[str]) -> Iterator[Standing]:
    with book.reading() as db:
        everyone = students.everyone(db, exercises)
    return views.standings(book, course, exercises, seat_students(everyone))


def grade_rows(book: Gradebook, course: Course, exercises: Sequence[str]) -> Iterator[list[Cell]]:
    yield [*views.header(exercises), "id", "aliases"]
    for standing in class_list(book, course, exercises):
        student = standing.seat.student
        yield [*views.row(standing), f"#{student.id}", students.described(student.person)]


def dashboard_page(book: Gradebook, course: Course, exercises: Sequence[str]) -> str:
    entries = map(views.entry, views.details(book, course, class_list(book, course, exercises)))
    return dashboard.render(course.spec.title, entries, starters=views.starters(course, exercises))


def filled_export(
    book: Gradebook, course: Course, exercises: Sequence[str], export: Path, column: str | None, encoding: str | None
) -> Filled:
    """A student with no work, or with a mark still undecided, keeps the cell that they had."""
    everyone = list(class_list(book, course, exercises))
    marks = [(each.seat.student.person, each.total) for each in everyone if each.total is not None]
    most = sum(sum(course.exercise(each).points.values()) for each in exercises)
    filled = fill_grades(export, marks, most, column, encoding)
    waiting = [each.seat.label for each in everyone if any(mark.undecided for mark in each.marks.values())]
    return replace(filled, warnings=[*filled.warnings, *(f"{label} has work still to grade." for label in waiting)])


def history(book: Gradebook, course: Course, student: Student) -> Iterator[str]:
    """Each mark, and all that led to it."""
    shown = course.spec.policy.shown
    with book.reading() as db:
        record = records_of(db, [student.id])[student.id]
        overrides, extensions = decisions.overrides_of(db, [student.id]), decisions.extensions_of(db, [student.id])
    yield f"{student.person.name} (#{student.id}; {students.described(student.person)})"
    for exercise, mark in marks_of(course.spec, record).items():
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
