"""A batch, from the download to the folder of results. Run again, it grades only what changed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from grader.batch import outputs
from grader.batch.changed_marks import moves_since, with_changes_flagged
from grader.batch.enrolment import apply_times, seat_download
from grader.batch.intake import Intake, exercises_in
from grader.batch.report_files import REPORTS
from grader.course.course import Course
from grader.gradebook.database import Gradebook
from grader.lms.download import Download
from grader.model.people import Person
from grader.term import Term
from grader.term.class_list import Seat, Standing, standings
from grader.term.jobs import Job, Progress, grade_and_save, silent
from grader.term.regrade import Move
from grader.workers.pool import Executor


@dataclass(frozen=True)
class Batch:
    course: Course
    download: Download
    out: Path
    chosen: Sequence[str] = ()  # without any, the exercises that anyone handed in
    roster: Sequence[Person] = ()
    times: Sequence[tuple[Person, datetime]] = ()
    encoding: str | None = None
    locate: bool = True  # whether to seek the faulty line of each wrong answer


class Outcome(NamedTuple):
    exercises: list[str]
    class_list: list[Standing]
    sandbox: str
    graded: int  # answers, in this run
    kept: int  # from an earlier run
    outdated: int  # of those graded, the ones that had a result by another key or sandbox
    stray_times: list[Person]
    feedback: bool  # whether there is a zip of it
    damaged: list[str]  # the students with a stored report that cannot be read
    moves: list[Move]  # the marks that changed because outdated results were replaced


def run(batch: Batch, book: Gradebook, pool: Executor, progress: Progress = silent) -> Outcome:
    course, download, out = batch.course, batch.download, batch.out
    exercises = list(batch.chosen) or exercises_in(download, course)
    (out / REPORTS).mkdir(parents=True, exist_ok=True)
    progress("Drawing cases", 0, 1)
    term = Term(book, course)
    intake = Intake(
        term, {each: term.key(each) for each in exercises}, pool.sandbox(), bool(batch.chosen), batch.encoding
    )
    with book.writing() as db:
        seats = seat_download(db, download, batch.roster, exercises)
    stray_times = apply_times(seats, batch.times, course.spec.policy) if batch.times else []
    graded = _grade(pool, intake, seats, progress, batch.locate)

    moves = moves_since(term, [seat.student for seat in seats], intake.outdated)
    class_list = list(standings(term, exercises, seats))
    if not batch.chosen:
        class_list = list(with_changes_flagged(term, class_list))
    outputs.write_sheets(out, exercises, class_list, download)
    damaged = outputs.write_reports(out, term, class_list, download, pool, progress)
    feedback = outputs.write_feedback(out, download.system, class_list)
    return Outcome(
        exercises,
        class_list,
        pool.sandbox(),
        graded,
        intake.kept,
        len(intake.outdated),
        stray_times,
        feedback,
        damaged,
        moves,
    )


def without_folder(download: Download, submissions: Path, out: Path) -> Download:
    """Results that were written among the students' folders are no student."""
    among_them = out.resolve().parent == submissions.resolve() and (out / REPORTS).is_dir()
    ours = out.resolve().name if among_them else None
    return replace(download, attempts=[each for each in download.attempts if each.label != ours])


def _grade(pool: Executor, intake: Intake, seats: list[Seat], progress: Progress, locate: bool) -> int:
    last_jobs: set[int] = set()
    done = 0

    def jobs() -> Iterator[Job]:
        nonlocal done
        for theirs in intake.jobs(seats):
            last_jobs.update(submission_id for submission_id, _, _ in theirs[-1:])
            done += not theirs
            progress("Grading", done, len(seats))
            yield from theirs

    graded = 0
    for submission_id in grade_and_save(pool, jobs(), intake.term.save, locate):
        graded += 1
        done += submission_id in last_jobs
        progress("Grading", done, len(seats))
    return graded
