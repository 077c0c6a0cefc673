import os
import sys
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.authoring.exercise_choice import chosen_or_all
from grader.cli import options
from grader.course.course import named_course, open_course
from grader.model.text import printable

if TYPE_CHECKING:
    from grader.authoring.verify import Proof


@click.command("verify")
@click.argument("exercise_ids", metavar="[ID]...", nargs=-1)
@click.option("--mutate", is_flag=True, help="Also change the solution in small ways, and list what still passes.")
@click.option("--seeds", type=click.IntRange(1, 1000), default=3, show_default=True, help="Sets of fresh cases.")
@click.option("--jobs", type=click.IntRange(1, 60), help="Exercises at a time. Default: one for each core.")
@options.course
@options.sandbox
def command(
    exercise_ids: tuple[str, ...], mutate: bool, seeds: int, jobs: int | None, course_folder: Path | None, tier: str
) -> None:
    """Prove that exercises are sound: all of them, or those named.

    Right answers must get full marks, the starter must not, each mistake must be named, and no hint or
    message may hold a line of the solution. Points that another exercise's starter or zeros would get are a warning.

    Exits with 0 if all are sound, 1 if one is not, and 2 if one could not be examined.
    """
    from grader.authoring.verify import verify

    course = open_course(course_folder)
    if not named_course(course_folder) and (
        near := [f for f in (".", "course") if any(Path(f, n).is_file() for n in ("course.yaml", "assignment.yaml"))]
    ):
        click.echo(f"Verifying the bundled course. For the one here, add --course {near[0]}", err=True)
    ids = chosen_or_all(course, exercise_ids)
    proofs, width = [], max(map(len, ids))
    for proof in verify(course, ids, tier, seeds, mutate, jobs or min(os.cpu_count() or 1, 16)):
        proofs.append(proof)
        click.echo(f"{'FAIL' if proof.problems else 'ok':<4}  {proof.id:<{width}}  {_tally(proof)}".rstrip())
        for problem in (*proof.problems, *(f"warning: {each}" for each in proof.warnings)):
            click.echo(textwrap.indent(printable(problem), " " * 6))
    sound = sum(not proof.problems for proof in proofs)
    click.echo(f"Sound: {sound} of {len(ids)} in {printable(course.spec.title)}.")
    sys.exit(2 if any(proof.broken for proof in proofs) else int(sound < len(ids)))


def _tally(proof: "Proof") -> str:
    if proof.broken:
        return ""
    mutants = "" if proof.mutants is None else f"; {proof.mutants - proof.survivors} of {proof.mutants} mutants caught"
    equivalent = ", the rest equivalent" if proof.survivors and not proof.problems else ""
    variants = f"variants: {proof.variants}; " if proof.variants else ""
    return f"{variants}answers: {proof.right} right, {proof.wrong} wrong{mutants}{equivalent}"
