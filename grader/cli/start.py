import shlex
from pathlib import Path

import click

from grader.cli import options
from grader.course.course import named_course
from grader.course.handout import Handout, open_for_practice
from grader.course.recipe import file_name


@click.command("start")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@options.exercises
@options.assignment
@options.course
def command(folder: Path, exercise_ids: tuple[str, ...], assignment: str | None, course_folder: Path | None) -> None:
    """Put the starters and prompts in DIR. Never overwrites work."""
    course = open_for_practice(course_folder)
    exercises = [course.exercise(each) for each in course.select(exercise_ids, assignment) or course.ids]
    folder.mkdir(parents=True, exist_ok=True)
    kept = 0
    for exercise in exercises:
        starter = folder / file_name(exercise.id)
        _create(starter.with_suffix(".md"), exercise.prompt)
        # A starter beside a notebook of the same name would be a second answer.
        kept += starter.with_suffix(".ipynb").exists() or not _create(starter, exercise.starter)
    left = f" Left {kept} that you already had." if kept else ""
    click.echo(f"Put {len(exercises) - kept} starters in {folder}, each with its prompt in a .md file.{left}")
    if isinstance(course, Handout):
        click.echo(f"Next, from this folder: grader check --watch {shlex.quote(str(folder))}")
    else:
        named = named_course(course_folder)
        option = f" --course {shlex.quote(str(named.resolve()))}" if named else ""
        click.echo(f"Next: cd {shlex.quote(str(folder))} && grader check --watch{option}")


def _create(path: Path, text: str) -> bool:
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        return False
    return True
