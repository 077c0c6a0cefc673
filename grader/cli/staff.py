"""The options and helpers that the staff's commands share."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from grader.course.course import Course
    from grader.term.jobs import Progress
    from grader.workers.pool import Executor

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

gradebook = click.option(
    "--gradebook",
    "location",
    default="gradebook.sqlite",
    envvar="GRADER_GRADEBOOK",
    metavar="FILE|URL",
    help="The term's SQLite file or PostgreSQL URL. Default: $GRADER_GRADEBOOK, or else gradebook.sqlite.",
)
jobs = click.option("--jobs", type=click.IntRange(1, 256), metavar="N", help="Workers. Default: one for each core.")
scheduler = click.option("--scheduler", metavar="ADDRESS", help="Grade on this Dask cluster, which sees the keys.")


def workers(course: "Course", tier: str, size: int | None = None, address: str | None = None) -> "closing[Executor]":
    from grader.workers.cluster import Cluster
    from grader.workers.pool import Pool

    return closing(Cluster(address, tier, course.imports) if address else Pool(tier, course.imports, size))


@contextmanager
def progress_bar() -> Iterator["Progress"]:
    """Yields a function that updates a progress bar. The bar is shown only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda stage, done, total: None
        return
    from rich import console, progress

    columns = ("{task.description}", progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeElapsedColumn())
    with progress.Progress(*columns, console=console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda stage, done, total: bar.update(task, description=stage, completed=done, total=total)
