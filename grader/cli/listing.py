import json
from pathlib import Path

import click

from grader.cli import options
from grader.course.handout import open_for_practice
from grader.course.schema import exercises_by_assignment
from grader.model.text import one_line


@click.command("list")
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", show_default=True)
@options.course
def command(form: str, course_folder: Path | None) -> None:
    """List the exercises in order."""
    course = open_for_practice(course_folder)
    homes = {each: assignment for assignment, own in exercises_by_assignment(course.spec.assignments) for each in own}
    exercises = [course.exercise(each) for each in course.ids]
    if form == "json":
        rows = [
            {
                "id": exercise.id,
                "title": exercise.title,
                "file": exercise.file,
                "max_score": exercise.max_score,
                "assignment": homes[exercise.id].id if exercise.id in homes else None,
            }
            for exercise in exercises
        ]
        click.echo(json.dumps(rows, indent=2))
        return
    width, heading = max(map(len, course.ids), default=0), None
    for exercise in exercises:
        home = homes.get(exercise.id)
        if (title := f"{home.title} (--assignment {home.id})" if home else "In no assignment") != heading:
            click.echo(one_line(title) if heading is None else f"\n{one_line(title)}")
            heading = title
        click.echo(f"  {exercise.id:<{width}}  {exercise.max_score:>3g}  {one_line(exercise.title)}")
