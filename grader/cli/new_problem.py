import random
import shlex
import shutil
from pathlib import Path

import click

from grader.cli import options
from grader.course.course import Course, named_course
from grader.course.handout import open_for_practice
from grader.model.atomic_write import write_whole
from grader.model.errors import UserError
from grader.model.text import listed
from grader.model.variants import practice_numbers
from grader.reports.text import WIDTH

CHOICES = 30_000  # problems to draw from at each level, so that their numbers stay short


@click.command("practice")
@click.argument("exercise_id", metavar="[ID]", required=False)
@click.option("--level", help="How hard. Default: as in class.")
@click.option(
    "-o", "--output", "folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path), default=Path()
)
@options.course
def command(exercise_id: str | None, level: str | None, folder: Path, course_folder: Path | None) -> None:
    """Make a new problem to practise on.

    Each run writes another starter and prompt. Without an ID, lists the exercises that make problems.
    """
    from grader.reports.prompt import to_text

    if not isinstance(course := open_for_practice(course_folder), Course):
        raise UserError("A handout cannot make new problems, since it holds no solutions. The course's site can.")
    if exercise_id is None:
        rows = [f"{each}  --level {'|'.join(course.levels(each))}" for each in course.ids if course.levels(each)]
        click.echo("\n".join(f"grader practice {row}" for row in rows) or "No exercise of this course makes problems.")
        return
    (exercise_id,) = course.select([exercise_id])
    if not (maker := course.recipe(exercise_id).maker) or not (levels := maker.variants.levels):
        raise UserError(f"`{exercise_id}` makes no practice problems. `grader practice` lists those that do.")
    if (level := (level or maker.variants.level).strip().lower()) not in levels:
        raise UserError(f"`{exercise_id}` has no such level. Choose {listed(list(levels), 'or')}.")

    # The file is not named after the exercise, or it could be taken for the student's real answer.
    numbers = random.sample(practice_numbers(level, levels)[:CHOICES], CHOICES)
    number = next(each for each in numbers if not any(folder.glob(f"practice_{each}.*")))
    exercise, script = course.recipe(exercise_id, number).exercise, folder / f"practice_{number}.py"
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(script, exercise.starter.encode())
    write_whole(script.with_suffix(".md"), exercise.prompt.encode())
    named = named_course(course_folder)
    check = ["grader", "check", "--watch", str(script), "-e", exercise_id, *(["--course", str(named)] if named else [])]
    click.echo(to_text(exercise.prompt, min(shutil.get_terminal_size().columns, WIDTH)))
    click.echo(f"Put a new problem ({level}) in {script}, and this prompt beside it.\nNext: {shlex.join(check)}")
