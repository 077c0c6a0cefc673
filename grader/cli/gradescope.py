from pathlib import Path

import click

from grader.authoring.exercise_choice import exam_warning, to_hand_out
from grader.cli import options
from grader.course.course import open_course


@click.command("gradescope")
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), default="autograder.zip", show_default=True
)
@options.exercises
@options.assignment
@options.course
def command(output: Path, exercise_ids: tuple[str, ...], assignment: str | None, course_folder: Path | None) -> None:
    """Write an autograder zip to upload to Gradescope."""
    from grader.authoring.gradescope_zip import autograder_zip

    course = open_course(course_folder)
    ids = to_hand_out(course, exercise_ids, assignment)
    if warning := exam_warning(course, ids):
        click.echo(f"Warning: {warning}", err=True)
    content = autograder_zip(course, ids)
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_bytes(content)
    points = sum(course.exercise(each).max_score for each in ids)
    click.echo(f"Wrote {output}. On Gradescope, set the autograder's points to {points:g}.")
    click.echo("It holds solutions and the secret seed: keep it from students.")
