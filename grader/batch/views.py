"""What the gradebook says of each student: their marks, their report and their row in a sheet."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from grader.batch.flow import chunks
from grader.batch.seats import Seat
from grader.course.course import Course
from grader.gradebook import results, submissions
from grader.gradebook.database import Gradebook
from grader.gradebook.marks import Mark, Record, marks_of, records_of, total
from grader.gradebook.results import Graded
from grader.grading import grader_fault, missing, report_of
from grader.model.report import Report
from grader.model.source import Source
from grader.reports import dashboard

Cell = str | float | None

# What staff should look into. The dashboard has its own words for the flags of a report.
CONCERNS = {
    "misnamed": "An exercise is missing, and a script has a name that fits none",
    "namesake": "Another student has this name, and no id says whether they are the same",
    "handed-in-twice": "Several folders are this student's, and nothing says which is the latest",
    "not-on-roster": "Handed in, and is not on the roster",
    "changes-earlier-mark": "This download changed an earlier mark. The file may be a stray copy",
    "disputed-id": "Typed a student id that someone else has too, so it was ignored",
    "marked-late": "The LMS says late. No penalty applies without a time and a due date",
    "too-many-attempts": "Attempts past the limit do not count",
}


class Standing(NamedTuple):
    seat: Seat
    marks: dict[str, Mark]  # for each exercise asked for

    @property
    def total(self) -> float | None:
        """Someone who handed in nothing at all has none."""
        nothing = all(mark.score is None for mark in self.marks.values())
        return (
            None if nothing and (self.seat.only is None or "absent" in self.seat.flags) else total(self.marks.values())
        )

    @property
    def flags(self) -> list[str]:
        return [*self.seat.flags, *(f"{flag} ({each})" for each, mark in self.marks.items() for flag in mark.flags)]


class Detail(NamedTuple):
    standing: Standing
    report: Report  # with the flags for staff, which `for_student` takes out
    sources: dict[str, Source]


def standings(book: Gradebook, course: Course, exercises: Sequence[str], seats: Iterable[Seat]) -> Iterator[Standing]:
    for group in chunks(seats, 200):
        with book.reading() as db:
            records = records_of(db, [seat.student.id for seat in group])
        yield from (_standing(course, exercises, seat, records[seat.student.id]) for seat in group)


def details(book: Gradebook, course: Course, class_list: Iterable[Standing]) -> Iterator[Detail]:
    for group in chunks(class_list, 25):
        counted = [mark.submission for standing in group for mark in standing.marks.values() if mark.submission]
        with book.reading() as db:
            stored = results.load(db, [each.result_id for each in counted if each.result_id])
            answers = submissions.answers_of(db, [each.id for each in counted])
        for standing in group:
            theirs = {each: mark.submission for each, mark in standing.marks.items() if mark.submission}
            graded = {each: stored[submission.result_id] for each, submission in theirs.items() if submission.result_id}
            sources = {
                each: a for each, submission in theirs.items() if isinstance(a := answers[submission.id], Source)
            }
            yield Detail(standing, _report(course, standing, graded), sources)


def for_student(report: Report) -> Report:
    return replace(report, exercises=tuple(replace(each, flags=()) for each in report.exercises))


def without_adjustments(report: Report, standing: Standing) -> Report:
    """For a page that teammates may read: overrides and slip days are one student's own."""
    parts = (replace(each, notes=each.notes[len(_adjustment(standing.marks[each.id])) :]) for each in report.exercises)
    return replace(report, exercises=tuple(parts))


def entry(detail: Detail, link: str | None = None) -> dashboard.Entry:
    standing, report, sources = detail
    parts = []
    for position, part in enumerate(report.exercises):
        flags = [*(standing.seat.flags if position == 0 else ()), *standing.marks[part.id].flags]
        parts.append(replace(part, flags=(*part.flags, *(CONCERNS[flag] for flag in flags if flag in CONCERNS))))
    return dashboard.Entry(
        standing.seat.label, replace(report, exercises=tuple(parts)), sources, link, standing.seat.team
    )


def starters(course: Course, exercises: Sequence[str]) -> dict[str, str]:
    return {each: course.exercise(each).starter for each in exercises}


def header(exercises: Sequence[str]) -> list[Cell]:
    return ["student", *exercises, "total", "raw_total", "days_late", "slip_days", "flags", "name"]


def row(standing: Standing) -> list[Cell]:
    """An exercise's cell and the total are after penalties and overrides."""
    marks, seat = standing.marks.values(), standing.seat
    raw = None if standing.total is None else total([mark._replace(score=mark.raw) for mark in marks])
    late = [max((mark.days_late for mark in marks), default=0), max((mark.slip_days for mark in marks), default=0)]
    scores = [*(mark.score for mark in marks), standing.total, raw, *(days or None for days in late)]
    return [seat.label, *scores, ", ".join(standing.flags), seat.student.person.name]


def _standing(course: Course, exercises: Sequence[str], seat: Seat, record: Record) -> Standing:
    passed_over = set()
    for exercise in exercises if seat.only is not None else ():
        held = record.attempts.get(exercise, [])
        record.attempts[exercise] = [each for each in held if each.id in (seat.only or ())]
        if len(record.attempts[exercise]) < len(held):
            passed_over.add(exercise)
    found = marks_of(course.spec, record)
    marks = {each: found.get(each, Mark()) for each in exercises}
    for each in passed_over:
        marks[each] = marks[each]._replace(flags=(*marks[each].flags, "more-in-gradebook"))
    return Standing(seat, marks)


def _report(course: Course, standing: Standing, graded: dict[str, Graded]) -> Report:
    parts = []
    for exercise, mark in standing.marks.items():
        if exercise in graded:
            part = graded[exercise].report
        elif mark.submission:
            part = grader_fault(course.exercise(exercise), "not graded yet")
        else:
            part = missing(course.exercise(exercise))
        parts.append(replace(part, notes=(*_adjustment(mark), *part.notes)))
    sandboxes = sorted({each.sandbox for each in graded.values()})
    return report_of(parts, ", ".join(sandboxes) or "unused", standing.seat.label)


def _adjustment(mark: Mark) -> list[str]:
    if mark.override:
        return [f"Staff have set your mark for this exercise to {mark.score:g}."]
    if mark.days_late and mark.score is not None:
        slip = f", {mark.slip_days} of them on slip days" if mark.slip_days else ""
        return [f"Days late: {mark.days_late}{slip}. Your {mark.raw:g} points count as {mark.score:g}."]
    return []
