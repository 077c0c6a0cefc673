import shlex
from pathlib import Path

import click

from grader.authoring.scaffold import FILES, add_exercise, add_workflow, course_for
from grader.authoring.workflows import HOSTS
from grader.course.course import named_course


@click.command("new")
@click.argument("exercise_id", metavar="ID", required=False)
@click.option(
    "--course",
    "course_folder",
    type=click.Path(path_type=Path),
    help="Your course's folder. Default: $GRADER_COURSE, else this folder if it is a course, else ./course.",
)
@click.option("--ci", "host", type=click.Choice(list(HOSTS)), help="Add a workflow that verifies the course.")
def command(exercise_id: str | None, course_folder: Path | None, host: str | None) -> None:
    """Start an exercise that already verifies, and a course if need be."""
    if exercise_id is None and host is None:
        raise click.UsageError("Give the new exercise's ID.")
    course = course_for(named_course(course_folder))
    if exercise_id is not None:
        if add_exercise(course, exercise_id):
            click.echo(f"Started a course in {course}. Commands use it when given --course, or after:")
            click.echo(f"  export GRADER_COURSE={shlex.quote(str(course.resolve()))}")
        click.echo(f"Made {course / exercise_id}: {', '.join(FILES)}.")
    if host:
        done = "Wrote" if add_workflow(course, host) else "Kept"
        click.echo(f"{done} {course / HOSTS[host]}, and put this grader in {course / '.grader'}. Commit both.")
    if exercise_id:
        click.echo(f"Edit the exercise, then: grader verify {exercise_id} --mutate --course {shlex.quote(str(course))}")
