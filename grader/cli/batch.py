from contextlib import ExitStack, closing
from pathlib import Path

import click

from grader.cli import options, staff
from grader.course.course import named_course, open_course
from grader.model.errors import GraderFault, UserError
from grader.model.text import counted


@click.command("batch")
@click.argument("submissions", type=click.Path(exists=True, path_type=Path))
@click.option(
    "-o", "--output", "out", type=click.Path(file_okay=False, path_type=Path), required=True, help="For the results."
)
@options.exercises
@options.assignment
@click.option("--roster", type=staff.FILE, help="The class list, or the LMS's grade export.")
@click.option("--times", type=staff.FILE, help="When each student handed in, if the download does not say.")
@click.option("--no-lines", is_flag=True, help="Seek no faulty lines. The marks are the same, and come sooner.")
@staff.gradebook
@staff.jobs
@staff.scheduler
@options.course
@options.sandbox
@options.encoding
def command(
    submissions: Path,
    out: Path,
    exercise_ids: tuple[str, ...],
    assignment: str | None,
    roster: Path | None,
    times: Path | None,
    no_lines: bool,
    location: str,
    jobs: int | None,
    scheduler: str | None,
    course_folder: Path | None,
    tier: str,
    encoding: str | None,
) -> None:
    """Grade a class: a folder of student folders, or an LMS download.

    Without -e or --assignment, grades the exercises that anyone handed in. Run again, it grades only what changed.
    Exits with 0 when everyone has a result, and otherwise with 2.
    """
    from grader.batch import summary
    from grader.batch.report_files import REPORTS
    from grader.batch.run import Batch, run, without_folder
    from grader.gradebook.database import Gradebook
    from grader.lms.recognise import open_download
    from grader.lms.roster import read_roster
    from grader.lms.times import read_times

    course = open_course(course_folder)
    chosen = course.parts(exercise_ids, assignment)
    if "://" not in location and Path(location).resolve().is_relative_to((out / REPORTS).resolve()):
        raise UserError("The gradebook must not lie among the reports, which get handed out.")
    listed, timed = read_roster(roster, encoding) if roster else [], read_times(times, encoding) if times else []
    with ExitStack() as stack:
        pool = stack.enter_context(staff.workers(course, tier, jobs, scheduler))
        download = without_folder(stack.enter_context(open_download(submissions, encoding)), submissions, out)
        batch = Batch(course, download, out, chosen, listed, timed, encoding, locate=not no_lines)
        book = stack.enter_context(closing(Gradebook(location)))
        if not named_course(course_folder) and (reminder := book.forgotten_course()):
            click.echo(f"Warning: grading with the bundled course. {reminder}", err=True)
        outcome = run(batch, book, pool, stack.enter_context(staff.progress_bar()))
    click.echo(f"{summary.summary(batch, outcome)}\n{summary.places(batch, outcome)}\nGradebook  {book.name}")
    if held := [each for each in outcome.exercises if each in course.exam_exercises]:
        warning = f"The reports have full feedback on {', '.join(held)}. Hand them out only when that exam is over."
        click.echo(f"Warning: {warning}", err=True)
    if faults := summary.faults(outcome):
        raise GraderFault(f"The grader failed on {counted(faults, 'answer')}. Run this again to retry them.")
