import sys
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from grader.cli import exams, options, questions, roster, staff
from grader.cli.term_options import Command, by, opened, why
from grader.model.errors import GraderFault, UserError
from grader.model.text import one_line, printable

if TYPE_CHECKING:
    from grader.gradebook.students import Student
    from grader.term import Term

output = click.option(
    "-o", "--output", "out", type=click.Path(dir_okay=False, path_type=Path), required=True, help="The file to write."
)


def selecting(function: Command) -> Command:
    """Turns -e and --assignment into `exercises`, with questions: by default, all that have marks."""

    @options.exercises
    @options.assignment
    @wraps(function)
    def with_exercises(term: "Term", exercise_ids: tuple[str, ...], assignment: str | None, **arguments: Any) -> None:
        if not (exercises := term.parts(exercise_ids, assignment)):
            raise UserError(f"{term.book.name} holds no work yet.")
        function(term, exercises=exercises, **arguments)

    return with_exercises


@click.group("gradebook")
def command() -> None:
    """See, change and export the term's marks, roster and groups, and mark its questions.

    A STUDENT is a name, an address, an LMS id, or an id from `grades` such as '#12'.
    """


for each in (*roster.COMMANDS, *questions.COMMANDS, *exams.COMMANDS):
    command.add_command(each)


@command.command()
@opened
@selecting
@output
def grades(term: "Term", exercises: list[str], out: Path) -> None:
    """Write everyone's marks as CSV."""
    from grader.lms.sheets import write_csv
    from grader.term.exports import grade_rows, marking_warnings, regrade_warnings

    write_csv(out, grade_rows(term, exercises))
    _warn(*regrade_warnings(term, exercises), *marking_warnings(term, exercises))
    click.echo(f"Wrote {out}")


@command.command()
@opened
@options.exercises
@options.assignment
@output
def variants(term: "Term", exercise_ids: tuple[str, ...], assignment: str | None, out: Path) -> None:
    """Give each student their variants, and list them as CSV.

    Run it again after adding students. Nobody's variant changes.
    """
    from grader.lms.sheets import write_csv
    from grader.term.exports import variant_rows

    chosen = term.course.select(exercise_ids, assignment) or term.course.ids
    if not (exercises := [each for each in chosen if term.course.pool(each)]):
        raise UserError("None of these exercises has variants.")
    write_csv(out, variant_rows(term, exercises))
    click.echo(f"Wrote {out}")


@command.command()
@opened
@selecting
@output
def dashboard(term: "Term", exercises: list[str], out: Path) -> None:
    """Write the class dashboard as one HTML file."""
    from grader.term.exports import dashboard_page

    out.write_text(dashboard_page(term, exercises), encoding="utf-8")
    click.echo(f"Wrote {out}")


@command.command()
@opened
@click.argument("sheet", metavar="EXPORT", type=staff.FILE)
@options.exercises
@options.assignment
@click.option("--column", help="The column to fill, if the export has several.")
@output
@options.encoding
def export(
    term: "Term",
    sheet: Path,
    exercise_ids: tuple[str, ...],
    assignment: str | None,
    column: str | None,
    out: Path,
    encoding: str | None,
) -> None:
    """Fill marks into the LMS's grade export, for upload."""
    from grader.term.exports import filled_export

    if not (exercises := term.course.parts(exercise_ids, assignment)):
        raise click.UsageError("Say whose total goes in the column, with --assignment or -e.")
    filled = filled_export(term, exercises, sheet, column, encoding)
    _warn(*filled.warnings)
    if not filled.count:
        raise UserError(f"No mark could be put in {sheet}, so nothing was written.")
    out.write_bytes(filled.data)
    click.echo(f"Wrote {out} for {filled.system.title()}. Marks in {filled.column}: {filled.count:,}.")


@command.command()
@opened
@click.argument("student")
def show(term: "Term", student: "Student") -> None:
    """Show a student's attempts, overrides and extensions."""
    from grader.term.exports import history

    click.echo("\n".join(history(term, student)))


@command.command()
@opened
@click.argument("student")
@click.argument("exercise")
@click.argument("mark")
@why
@by
def override(term: "Term", student: "Student", exercise: str, mark: str, why: str, who: str) -> None:
    """Set a mark by hand. The MARK `none` lifts an override."""
    from grader.term import AboveMaximum

    (exercise,) = term.course.parts([exercise])
    try:
        score = term.override(student.id, exercise, mark, who, why)
    except AboveMaximum as doubt:
        score = term.override(student.id, exercise, mark, who, why, bonus=True)
        _warn(f"{doubt} It is recorded as a bonus. If that is a mistake, override it again.")
    done = "override lifted" if score is None else f"{score:g} of {term.worth([exercise]):g}"
    click.echo(f"{student.person.name}, {exercise}: {done}.")


@command.command()
@opened
@click.argument("student")
@click.argument("assignment")
@click.argument("due")
@why
@by
def extend(term: "Term", student: "Student", assignment: str, due: str, why: str, who: str) -> None:
    """Give a student a due date of their own.

    DUE is in the course's time zone, such as '2030-01-18 23:59'. The DUE `none` lifts an extension.
    """
    deadline = term.extend(student.id, assignment, due, who, why)
    done = f"due {term.policy.shown(deadline)}" if deadline else "extension lifted"
    click.echo(f"{student.person.name}, {assignment}: {done}.")


@command.command()
@opened
@selecting
@click.option("--apply", is_flag=True, help="Make the new results count.")
@click.option("--force", is_flag=True, help="Grade all work again, even where the exercise has not changed.")
@staff.jobs
@staff.scheduler
@options.sandbox
def regrade(
    term: "Term",
    exercises: list[str],
    apply: bool,
    force: bool,
    jobs: int | None,
    scheduler: str | None,
    tier: str,
) -> None:
    """Preview whose marks would move, after fixing an exercise."""

    with staff.workers(term.course, tier, jobs, scheduler) as pool, staff.progress_bar() as progress:
        found = term.regrade(exercises, pool, progress, force)
    for move in found.moves:
        click.echo(move.described())
    moved = found.marks_changed
    if apply:
        term.apply(found)
        click.echo(f"Answers regraded: {len(found.result_ids):,}. Marks moved: {moved:,}.")
    else:
        click.echo(f"Marks that would move: {moved:,}. Nothing has changed; --apply makes the new results count.")
    if found.faults:
        raise GraderFault(f"The grader failed on {found.faults:,} of the answers, which keep their results. Try again.")


@command.command()
@opened
@click.argument("student")
@click.argument("exercise")
@options.sandbox
def replay(term: "Term", student: "Student", exercise: str, tier: str) -> None:
    """Check a mark for an appeal.

    Runs the stored source against the key that judged it, and changes nothing.
    Exits with 1 if the score differs from the stored one.
    """
    from grader.model.source import Source
    from grader.reports import text
    from grader.term import regrade

    (exercise,) = term.course.select([exercise])
    with staff.workers(term.course, tier, 1) as pool:
        answer, stored, again = regrade.replay(term, student, exercise, pool)
    if isinstance(answer, Source):
        for file, part in answer.all_parts():
            cell = f", cell {part.cell}" if part.cell else ""
            click.echo(f"# {file}{cell}\n{printable(part.text, len(part.text))}\n")
    click.echo(text.render_exercise(again.report) + "\n")
    for title, (digest, sandbox, report) in (("Stored", stored), ("Replayed", again)):
        click.echo(
            f"{title + ':':<9} {text.points(report.score, report.max_score)}, key {digest[:12]}, sandbox {sandbox}"
        )
    sys.exit(2 if again.report.score is None else int(again.report.score != stored.report.score))


def _warn(*warnings: str) -> None:
    for warning in warnings:
        click.echo(f"Warning: {one_line(warning, 1000)}", err=True)
