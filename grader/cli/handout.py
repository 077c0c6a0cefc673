from pathlib import Path

import click

from grader.authoring.choosing import chosen_or_all
from grader.authoring.workflows import HOSTS
from grader.cli import options
from grader.course.course import open_course
from grader.model.text import listed


@click.command("handout")
@click.option(
    "-o", "--output", "folder", metavar="DIR", required=True, type=click.Path(file_okay=False, path_type=Path)
)
@options.exercises
@options.assignment
@click.option("--notebook", is_flag=True, help="A notebook for each exercise, in place of a script and a prompt.")
@click.option("--ci", "host", type=click.Choice(list(HOSTS)), help="Add a workflow that checks on every push.")
@options.course
def command(
    folder: Path,
    exercise_ids: tuple[str, ...],
    assignment: str | None,
    notebook: bool,
    host: str | None,
    course_folder: Path | None,
) -> None:
    """Write what students get: no solutions, and checks that work offline.

    Run it again to update a handout or add to it. A file that somebody has changed is never overwritten.
    """
    from grader.authoring.handout import write_handout

    course = open_course(course_folder)
    ids = chosen_or_all(course, exercise_ids, assignment)
    kept, as_they_are = write_handout(course, ids, folder, notebook, host)
    click.echo(f"Handed out {len(ids)} exercise{'s' * (len(ids) > 1)} in {folder}. `grader check` works there.")
    if as_they_are:
        click.echo(f"No solution region is marked in {listed(as_they_are)}. Check that students may see all of that.")
    if kept:
        click.echo(f"Left alone, since somebody has changed them: {listed(kept)}.")
