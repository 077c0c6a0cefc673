"""A batch, from the download to the folder of results. Run again, it grades only what changed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from grader.batch import outputs
from grader.batch.changed_marks import moves_since, with_changes_flagged
from grader.batch.enrolment import apply_times, seat_download
from grader.batch.intake import Intake, parts_in
from grader.batch.report_files import REPORTS
from grader.course.course import Course
from grader.gradebook.database import Gradebook
from grader.lms.download import Download
from grader.model.errors import UserError
from grader.model.people import Person
from grader.term import Term
from grader.term.class_list import Seat, Standing, standings
from grader.term.jobs import Job, Progress, grade_and_save, silent
from grader.term.moves import Move
from grader.term.roster_preview import RosterPreview
from grader.workers.pool import Executor


@dataclass(frozen=True)
class Batch:
    course: Course
    download: Download
    out: Path
    chosen: Sequence[str] = ()  # exercises and questions. Without any, see `parts_in`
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
    unmatched_times: list[Person]
    feedback: bool  # whether there is a zip of it
    damaged: list[str]  # the students with a stored report that cannot be read
    moves: list[Move]  # the marks that changed because outdated results were replaced
    dropped: list[Seat]  # their work is graded and stored, and is in no output
    roster: RosterPreview | None  # what the roster did


def run(batch: Batch, book: Gradebook, pool: Executor, progress: Progress = silent) -> Outcome:
    course, download, out = batch.course, batch.download, batch.out
    exercises = list(batch.chosen) or parts_in(download, course)
    (out / REPORTS).mkdir(parents=True, exist_ok=True)
    progress("Drawing cases", 0, 1)
    term = Term(book, course)
    coded = [each for each in exercises if each not in course.questions]
    for each in coded:  # a broken exercise fails here, before anything is stored
        term.key(each)
    written = [each for each in course.questions.values() if each.id in exercises and not each.code]
    intake = Intake(term, coded, pool.sandbox(), bool(batch.chosen), batch.encoding, written)
    roster = term.roster.preview(batch.roster, exercises, revive=False) if batch.roster else None
    seats = seat_download(term, download, batch.roster, exercises)
    unmatched_times = apply_times(seats, batch.times, course.spec.policy) if batch.times else []
    graded = _grade(pool, intake, seats, progress, batch.locate)

    downloaded = {each for seat in seats for each in seat.only or ()}
    dropped = [each for each in seats if each.student.dropped]
    seats = [each for each in seats if not each.student.dropped]
    for seat in seats:
        seat.only = downloaded  # a partner's work counts too
    if not seats:
        raise UserError("Everyone in this download is dropped. Their work is saved, and counts once restored.")
    moves = moves_since(term, [seat.student for seat in seats], intake.outdated)
    class_list = list(standings(term, exercises, seats))
    if not batch.chosen:
        class_list = list(with_changes_flagged(term, class_list))
    outputs.write_sheets(out, exercises, class_list, download, dropped)
    damaged = outputs.write_reports(out, term, class_list, download, pool, progress)
    feedback = outputs.write_feedback(out, download.system, class_list)
    return Outcome(
        exercises,
        class_list,
        pool.sandbox(),
        graded,
        intake.kept,
        len(intake.outdated),
        unmatched_times,
        feedback,
        damaged,
        moves,
        dropped,
        roster,
    )


def without_folder(download: Download, submissions: Path, out: Path) -> Download:
    """Leaves the output folder out of the download, if it lies among the students' folders."""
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
