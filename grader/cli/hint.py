import textwrap
from collections.abc import Iterable
from pathlib import Path

import click

from grader.cli import options
from grader.cli.progress import Memory
from grader.cli.start import answer_beside
from grader.course.handout import open_for_practice
from grader.model.exercise import Exercise
from grader.model.text import one_line
from grader.reports.text import WIDTH


@click.command("hint")
@click.argument("exercise_id", metavar="ID")
@options.variant
@options.course
def command(exercise_id: str, variant: int | None, course_folder: Path | None) -> None:
    """Show an exercise's next hint.

    Each run gives one more. After the last, it shows them all.
    """
    course = open_for_practice(course_folder)
    (exercise_id,) = course.select([exercise_id])
    course = course.choosing(variant, [exercise_id])
    if course.pool(exercise_id):
        course = course.following({exercise_id: answer_beside(Path(course.layout(exercise_id).file))})
    exercise = course.exercise(exercise_id)
    memory = Memory()
    positions = memory.give_hint(exercise)
    if not memory.is_saved:  # the next run could never get past this hint
        click.echo("Your progress cannot be saved here, so these are all the hints.", err=True)
        positions = range(len(exercise.hints))
    click.echo(hints_text(exercise, positions))


def hints_text(exercise: Exercise, positions: Iterable[int]) -> str:
    hints = (f"Hint {i + 1} of {len(exercise.hints)}: {one_line(exercise.hints[i], 2000)}" for i in positions)
    wrapped = (textwrap.fill(hint, WIDTH, subsequent_indent="  ", break_on_hyphens=False) for hint in hints)
    return "\n".join(wrapped) or "This exercise has no hints."
