"""Each student's report from the gradebook, as they see it and as the dashboard counts it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from grader.course.course import Course
from grader.gradebook import results, submissions
from grader.gradebook.results import Graded
from grader.grading import grader_fault, missing, report_of
from grader.model.report import ExerciseReport, Report, Status
from grader.model.source import Source
from grader.reports import dashboard
from grader.term import Term
from grader.term.class_list import Standing
from grader.term.jobs import chunks
from grader.term.marks import Mark
from grader.term.rubric import Rubric

# What staff should look into. The dashboard has its own words for the flags of a report.
CONCERNS = {
    "misnamed": "An exercise is missing, and a script has a name that fits none",
    "namesake": "Another student has this name, and no id says whether they are the same",
    "handed-in-twice": "Several folders are this student's, and nothing says which is the latest",
    "not-on-roster": "Handed in, and is not on the roster",
    "changes-earlier-mark": "This download changed an earlier mark. The file may be a stray copy",
    "disputed-id": "Typed a student id that someone else has too, so it was ignored",
    "marked-late": "The LMS says late. No penalty applies without a time and a due date",
    "partners-differ": "Partners handed in different answers, with no times. The best counts",
    "no-variant-given": "Was never given a variant, and so could choose one",
    "too-many-attempts": "Attempts past the limit do not count",
    "unanswered": "Handed in, but no answer to a written question was found. Look in files.csv",
    "needs-regrade": "Needs a regrade: the exercise or the grader has changed",
}


class Detail(NamedTuple):
    standing: Standing
    report: Report  # with the flags for staff, which `for_student` takes out
    sources: dict[str, Source]


def details(term: Term, class_list: Iterable[Standing]) -> Iterator[Detail]:
    """The reports hold the exercises only. `with_questions` adds what people marked."""
    for group in chunks(class_list, 25):
        counted = [
            mark.submission for standing in group for mark in _graded(term.course, standing).values() if mark.submission
        ]
        with term.book.reading() as db:
            stored = results.load(db, [each.result_id for each in counted if each.result_id])
            answers = submissions.answers_of(db, [each.id for each in counted])
        for standing in group:
            theirs = {each: mark.submission for each, mark in _graded(term.course, standing).items() if mark.submission}
            graded = {each: stored[submission.result_id] for each, submission in theirs.items() if submission.result_id}
            sources = {
                each: a for each, submission in theirs.items() if isinstance(a := answers[submission.id], Source)
            }
            yield Detail(standing, _report(term.course, standing, graded), sources)


def with_questions(report: Report, standing: Standing, rubrics: Mapping[str, Rubric]) -> Report:
    """With the marks that are released. Any other question is left out, points and all."""
    parts = list(report.exercises)
    for each, rubric in rubrics.items():
        mark, question = standing.marks.get(each, Mark()), rubric.question
        if each in standing.marks and rubric.is_released and not (mark.incomplete or mark.is_held):
            reasons = (
                (*rubric.reasons(mark.given.verdict), mark.given.verdict.comment)
                if mark.is_final and mark.given
                else ()
            )
            status: Status = "missing" if mark.raw is None else "passed" if mark.raw == question.points else "failed"
            notes = tuple(filter(None, (*_adjustment(mark), *reasons)))
            parts.append(ExerciseReport(each, question.title, status, mark.raw, question.points, notes=notes))
    return report_of(parts, report.sandbox, report.student)


def for_student(report: Report) -> Report:
    return replace(report, exercises=tuple(replace(each, flags=()) for each in report.exercises))


def without_adjustments(report: Report, standing: Standing) -> Report:
    """The report without its notes on overrides and slip days, for a page that teammates may read."""
    parts = (replace(each, notes=each.notes[len(_adjustment(standing.marks[each.id])) :]) for each in report.exercises)
    return replace(report, exercises=tuple(parts))


def entry(
    detail: Detail, link: str | None = None, attempt_links: Mapping[str, str] | None = None
) -> dashboard.StudentWork:
    standing, report, sources = detail
    parts = []
    for position, part in enumerate(report.exercises):
        flags = [*(standing.seat.flags if position == 0 else ()), *standing.marks[part.id].flags]
        flags += ["needs-regrade"] if standing.marks[part.id].needs_regrade else []
        parts.append(replace(part, flags=(*part.flags, *(CONCERNS[flag] for flag in flags if flag in CONCERNS))))
    waiting = frozenset(each for each, mark in standing.marks.items() if mark.status == "pending")
    flagged = replace(report, exercises=tuple(parts))
    return dashboard.StudentWork(
        standing.seat.label, flagged, sources, link, standing.groups, waiting, attempt_links or {}
    )


def starters(course: Course, parts: Sequence[str]) -> dict[str, str]:
    """Every variant's starter, for the similarity check: students who share one have not copied it."""
    exercises = (each for each in parts if each not in course.questions)
    numbered = ((each, variant) for each in exercises for variant in course.pool(each) or [0])
    return {f"{each} {variant}": course.recipe(each, variant).exercise.starter for each, variant in numbered}


def _graded(course: Course, standing: Standing) -> dict[str, Mark]:
    return {each: mark for each, mark in standing.marks.items() if each not in course.questions}


def _report(course: Course, standing: Standing, graded: dict[str, Graded]) -> Report:
    parts = []
    for exercise, mark in _graded(course, standing).items():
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
