import os
import sys
from contextlib import closing
from pathlib import Path

import click

from grader.cli import options
from grader.course.handout import open_for_practice
from grader.keys import new_seed
from grader.model.errors import UserError
from grader.model.report import Report
from grader.model.text import printable
from grader.reports import text
from grader.reports.formats import FORMATS, NEVER_FAILING, POINTING_AT_FILES, render
from grader.sandbox.tiers import open_sandbox
from grader.selfcheck import find_answers, graded, with_keys


class _Check(click.Command):
    def invoke(self, ctx: click.Context) -> object:
        """Escapes error messages for GitHub, which would obey a workflow command in a quoted file name."""
        try:
            return super().invoke(ctx)
        except UserError as error:
            if ctx.params["form"] != "github":
                raise
            from grader.reports.github import defused

            raise UserError(defused(str(error))) from error


@click.command("check", cls=_Check)
@click.argument("path", type=click.Path(path_type=Path), default=".")
@options.exercises
@options.assignment
@options.variant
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
    variant: int | None,
    form: str,
    output: Path | None,
    watch: bool,
    fresh: bool,
    course_folder: Path | None,
    tier: str,
    encoding: str | None,
) -> None:
    """Grade a file, notebook, folder or zip.

    Exits with 0 if everything passes, 1 if something does not, and 2 if it could not grade. The formats
    gradescope and classroom50 exit with 0 whatever the marks.
    """
    course = open_for_practice(course_folder)
    chosen = course.select(exercise_ids, assignment)
    if watch and (form != "text" or output or fresh):
        raise click.UsageError("--watch does not go with --format, --output or --fresh.")
    if output:
        _refuse_planted_links(output, path)
    answers = find_answers(course, path, chosen, encoding, alone=fresh)
    course = course.choosing(variant, list(answers))
    work = [] if watch else with_keys(course, answers, new_seed() if fresh else None)  # while the sandbox starts
    with closing(open_sandbox(tier, course.imports, own_code=not fresh)) as sandbox:
        if watch:
            from grader.cli.watch import watch_and_check

            watch_and_check(course, path, chosen, sandbox, encoding)
            return
        report = graded(work, sandbox)

    _deliver(report, form, path, output)
    status = exit_status(report)
    sys.exit(0 if status == 1 and form in NEVER_FAILING else status)


def exit_status(report: Report) -> int:
    statuses = {exercise.status for exercise in report.exercises}
    return 2 if "grader-fault" in statuses else int(statuses != {"passed"})


def _deliver(report: Report, form: str, path: Path, output: Path | None) -> None:
    if form in POINTING_AT_FILES:
        from grader.reports.repository_paths import from_root

        report = from_root(report, path)
    if form == "github":
        from grader.reports.github import publish

        publish(report)
    rendered = render(report, form)
    if form == "text":  # a handout's titles and advice could hold terminal escapes
        rendered = printable(rendered, len(rendered))
    if output:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_text(rendered, encoding="utf-8")
        click.echo(f"{text.summary(report)} Report: {output}", err=True)
    elif form == "text":
        click.echo(text.coloured(rendered), nl=False)
    else:
        click.echo(rendered.encode(), nl=False)


def _refuse_planted_links(output: Path, submission: Path) -> None:
    """Refuses to write through a link in the submission, which could point at any file."""
    output, submission = Path(os.path.abspath(output)), Path(os.path.abspath(submission))
    for part in (output, *output.parents):
        if part.is_symlink() and part.parent.resolve().is_relative_to(submission.resolve()):
            raise UserError(f"{part} is a link inside the submission, so no report is written through it.")
