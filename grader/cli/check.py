import os
import sys
from contextlib import closing
from pathlib import Path

import click

from grader.cli import options
from grader.course.handout import open_for_practice
from grader.keys import new_seed
from grader.model.report import Report
from grader.reports import text
from grader.reports.formats import FORMATS, render
from grader.sandbox.tiers import open_sandbox
from grader.selfcheck import check_answers, find_answers


@click.command("check")
@click.argument("path", type=click.Path(path_type=Path), default=".")
@options.exercises
@options.assignment
@click.option("--format", "form", type=click.Choice(FORMATS), default="text", show_default=True)
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write the report to this file.")
@click.option("--watch", is_flag=True, help="Check again on every save, and go through the course.")
@click.option("--fresh", is_flag=True, help="For marks that count: add secret cases, and insist on a sandbox.")
@options.course
@options.sandbox
@options.encoding
def command(
    path: Path,
    exercise_ids: tuple[str, ...],
    assignment: str | None,
    form: str,
    output: Path | None,
    watch: bool,
    fresh: bool,
    course_folder: Path | None,
    tier: str,
    encoding: str | None,
) -> None:
    """Grade a file, notebook, folder or zip.

    Exits with 0 if everything passes, 1 if something does not, and 2 if it could not grade.
    """
    course = open_for_practice(course_folder)
    chosen = course.select(exercise_ids, assignment)
    if watch and (form != "text" or output or fresh):
        raise click.UsageError("--watch does not go with --format, --output or --fresh.")
    answers = find_answers(course, path, chosen, encoding)
    with closing(open_sandbox(tier, course.imports, own_code=not fresh)) as sandbox:
        if watch:
            from grader.cli.watch import watch_and_check

            watch_and_check(course, path, chosen, sandbox, encoding)
            return
        report = check_answers(course, answers, sandbox, new_seed() if fresh else None)

    if output:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_text(render(report, form), encoding="utf-8")
        click.echo(f"{text.summary(report)} Report: {output}", err=True)
    elif form == "text" and sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        click.echo(text.coloured(render(report, form)), nl=False)
    else:
        click.echo(render(report, form) if form == "text" else render(report, form).encode(), nl=False)
    sys.exit(exit_status(report))


def exit_status(report: Report) -> int:
    statuses = {exercise.status for exercise in report.exercises}
    return 2 if "grader-fault" in statuses else int(statuses != {"passed"})
