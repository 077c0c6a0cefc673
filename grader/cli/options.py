"""The options that several commands share."""

import codecs
from pathlib import Path

import click

from grader.sandbox.tiers import CHOICES


def _known_encoding(ctx: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    try:
        return name and codecs.lookup(name).name
    except LookupError as error:
        raise click.BadParameter(f"there is no encoding {name!r}") from error


course = click.option(
    "--course",
    "course_folder",
    type=click.Path(path_type=Path),
    help="The course's folder. Default: $GRADER_COURSE, or else the bundled course.",
)
exercises = click.option(
    "-e", "--exercise", "exercise_ids", multiple=True, metavar="ID", help="An exercise; repeatable."
)
assignment = click.option("--assignment", metavar="ID", help="Every exercise of this assignment.")
variant = click.option(
    "--variant",
    type=click.IntRange(1),
    metavar="N",
    help="Your variant, of an exercise that has them. Default: the one that your file names, or else the first.",
)
sandbox = click.option(
    "--sandbox",
    "tier",
    type=click.Choice(CHOICES),
    default="auto",
    show_default=True,
    help="How to isolate the code.",
)
encoding = click.option(
    "--encoding", callback=_known_encoding, help="For text that is not UTF-8, UTF-16 or Windows-1252."
)
