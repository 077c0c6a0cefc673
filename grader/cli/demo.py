import shutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import click

from grader.cli import options, staff
from grader.course.course import open_course
from grader.model.errors import GraderFault, UserError
from grader.model.report import ExerciseReport, Report
from grader.model.text import counted
from grader.reports import text
from grader.sandbox.tiers import open_sandbox

SHOWN = 2  # pieces of feedback


@click.command("demo")
@click.option(
    "-o",
    "--output",
    "out",
    type=click.Path(file_okay=False, path_type=Path),
    default="demo-results",
    show_default=True,
    help="For the sample class and its results.",
)
@options.course
@options.sandbox
def command(out: Path, course_folder: Path | None, tier: str) -> None:
    """Grade a sample class, made from the exercises' own answers."""
    from grader.batch import summary
    from grader.batch.report_files import read_report
    from grader.batch.run import Batch, run
    from grader.batch.sample import sample_exercises, write_sample_class
    from grader.gradebook.database import Gradebook
    from grader.lms.recognise import open_download

    course, submissions, location = open_course(course_folder), out / "sample-class", out / "demo.sqlite"
    if out.exists() and any(out.iterdir()) and not submissions.exists():
        raise UserError(f"{out} holds other files. Name a new folder with -o.")
    with closing(open_sandbox(tier, course.imports, own_code=True)) as sandbox:  # the samples are the course's code
        tier = sandbox.name
    with staff.workers(course, tier) as pool, staff.progress_bar() as progress:
        exercises = sample_exercises(course)
        shutil.rmtree(submissions, ignore_errors=True)
        write_sample_class(submissions, course, exercises)
        for file in out.glob(f"{location.name}*"):
            file.unlink()
        with open_download(submissions) as download, closing(Gradebook(location)) as book:
            outcome = run(batch := Batch(course, download, out, exercises), book, pool, progress)

    reports = [read_report(out, standing.seat.label) for standing in outcome.class_list]
    for student, part in list(_examples(reports))[:SHOWN]:
        feedback = text.render_exercise(part, expand=1)
        click.secho(f"What {student} is told\n", bold=True)
        click.echo(text.coloured(feedback) + "\n")
    click.secho("What the instructor is told\n", bold=True)
    click.echo(f"{summary.summary(batch, outcome)}\n{summary.places(batch, outcome)}\nSamples    {submissions}")
    if faults := summary.faults(outcome):
        raise GraderFault(f"The grader failed on {counted(faults, 'answer')}. Try `grader doctor`.")


def _examples(reports: list[Report]) -> Iterator[tuple[str | None, ExerciseReport]]:
    """For each exercise, one student's feedback that names a mistake. No student is used twice."""
    students = iter(reports)
    for position in range(len(reports[0].exercises)):
        for report in students:
            part = report.exercises[position]
            if part.findings and part.findings[0].mistake not in (None, "not-implemented"):
                yield report.student, part
                break
