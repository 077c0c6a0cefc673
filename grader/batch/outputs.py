"""The folder that a batch writes. Only reports/ and feedback.zip are for students."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future
from itertools import islice
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from msgspec.structs import replace

from grader.batch.report_files import REPORTS, read_report, remove_stale, write_files
from grader.gradebook.results import DAMAGED
from grader.lms.download import Attempt, Download
from grader.lms.sheets import write_csv
from grader.lms.upload import feedback_zip
from grader.reports import dashboard, html, text
from grader.term import Term, exports, student_reports
from grader.term.class_list import Seat, Standing
from grader.term.exports import Cell
from grader.term.jobs import Progress, chunks
from grader.term.student_reports import Detail
from grader.workers.pool import Executor

T = TypeVar("T")


def write_sheets(
    out: Path, exercises: Sequence[str], class_list: list[Standing], download: Download, dropped: list[Seat]
) -> None:
    write_csv(out / "grades.csv", [exports.header(exercises), *map(exports.row, class_list)])
    left_out: list[list[Cell]] = [[None, name, "left out", why] for name, why in download.left_out]
    left_out += [[seat.label, name, "left out", "the student is dropped"] for seat in dropped for name, _ in seat.files]
    outcomes = [row for standing in class_list for row in _outcomes(standing)]
    write_csv(out / "files.csv", [["student", "file", "outcome", "reason"], *outcomes, *left_out])


def write_reports(
    out: Path, term: Term, class_list: list[Standing], download: Download, pool: Executor, progress: Progress
) -> list[str]:
    """Writes each student's reports and the dashboard. Returns the students whose stored reports are damaged."""
    damaged, rubrics = [], term.questions.rubrics()

    def drawing(group: list[Detail]) -> Future[None]:
        reports = (student_reports.with_questions(each.report, each.standing, rubrics) for each in group)
        return pool.call(write_files, out.absolute(), list(map(student_reports.for_student, reports)))

    def entries() -> Iterator[dashboard.StudentWork]:
        groups = ((group, drawing(group)) for group in chunks(student_reports.details(term, class_list), 10))
        drawn = (detail for group in _in_order(groups, 4 * pool.size) for detail in group)
        for done, detail in enumerate(drawn, 1):
            progress("Writing reports", done, len(class_list))
            if any(DAMAGED in each.flags for each in detail.report.exercises):
                damaged.append(detail.standing.seat.label)
            yield student_reports.entry(detail, f"{REPORTS}/{quote(detail.standing.seat.label)}.html")

    starters = student_reports.starters(term.course, list(class_list[0].marks))
    page = dashboard.render(term.course.spec.title, entries(), starters=starters, left_out=download.left_out)
    (out / "dashboard.html").write_text(page, encoding="utf-8")
    remove_stale(out / REPORTS, {standing.seat.label for standing in class_list})
    return damaged


def write_feedback(out: Path, system: str, class_list: list[Standing]) -> bool:
    """Writes feedback.zip for upload to the LMS. Returns False if that system takes no such zip."""
    origins = [each.seat.attempts[-1].origin for each in class_list]
    receivers = Counter(filter(None, origins))

    def page(standing: Standing) -> str:
        label = standing.seat.label
        # Canvas shows it under the name of the student's own script, and files a group's work under one member.
        if system == "canvas":
            return text.render(student_reports.without_adjustments(read_report(out, label), standing))
        if receivers[standing.seat.attempts[-1].origin] > 1:
            shared = student_reports.without_adjustments(read_report(out, label), standing)
            return html.render(replace(shared, student=next((each.name for each in standing.groups.values()), label)))
        return (out / REPORTS / f"{label}.html").read_text(encoding="utf-8")

    pages: Iterator[tuple[Attempt, str]] = ((each.seat.attempts[-1], page(each)) for each in class_list)
    if not (written := feedback_zip(system, pages, out / "feedback.zip")):
        (out / "feedback.zip").unlink(missing_ok=True)  # of another download
    return written


def _in_order(started: Iterable[tuple[T, Future[None]]], ahead: int) -> Iterator[T]:
    """Yields each item, in order, once its job is done. Up to `ahead` jobs run meanwhile."""
    rest = iter(started)
    running = deque(islice(rest, ahead))
    while running:
        item, job = running.popleft()
        job.result()
        running.extend(islice(rest, 1))
        yield item


def _outcomes(standing: Standing) -> Iterator[list[Cell]]:
    counted = {mark.submission.id: each for each, mark in reversed(standing.marks.items()) if mark.submission}
    for name, outcome in standing.seat.files:
        if isinstance(outcome, str):
            yield [standing.seat.label, name, "left out", outcome]
        elif outcome in counted:
            yield [
                standing.seat.label,
                name,
                "stored" if standing.marks[counted[outcome]].status in ("unmarked", "marked") else "graded",
                counted[outcome],
            ]
        else:
            yield [standing.seat.label, name, "superseded", "another attempt counts"]
