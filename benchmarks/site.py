"""Deadline night on loopback: `python -m benchmarks.site`. It starts a server of its own and calls no other.

A sample class hands in its answers at random moments, through the API, and each student waits for the feedback.
The clients share the machine with the server. A wait counts from the moment at which the student meant to submit.
"""

import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import click
import sqlalchemy as sa

from grader.batch.sample import sample_class
from grader.cli.site_client import Client
from grader.course.course import Course
from grader.gradebook import enrolment, tables
from grader.gradebook.database import Gradebook
from grader.model.errors import UserError
from grader.model.people import Person
from grader.term import Term
from grader.web import accounts, signin
from grader.workers.pool import cores

EXERCISES = ("mul-backward", "fix-accumulation", "place-the-transpose", "two-layer-net", "own-engine")
ALONE = 40  # submissions, one after another
PATIENCE = 60  # seconds


@click.command()
@click.option("--students", "size", type=click.IntRange(1, 1000), default=300, show_default=True)
@click.option("--seconds", type=click.FloatRange(0, 60), default=10.0, show_default=True)
@click.option("--loopers", type=click.IntRange(0, 8), default=0, help="Further students, who send endless loops.")
def main(size: int, seconds: float, loopers: int) -> None:
    with tempfile.TemporaryDirectory() as name, closing(Gradebook(Path(name, "gradebook.sqlite"))) as book:
        course_file = f"title: Benchmark\nassignments: [{{id: all, title: All, exercises: {list(EXERCISES)}}}]"
        Path(name, "course.yaml").write_text(course_file)
        course, dice = Course(Path(name)), random.Random(0)
        for exercise in EXERCISES:
            Term(book, course).key(exercise)  # as on any night but the first
        sample = list(sample_class(course, EXERCISES, ALONE + size + loopers))
        with book.writing() as db:
            enrolled = enrolment.enrol(db, [Person(name, (("login", name),)) for name, _ in sample])
            tokens = accounts.issue_to_students(db, [each.id for each in enrolled])
        work = [dice.choice(list(answers.items())) for _, answers in sample]

        with server(Path(name)) as (url, _):
            clients = [Client(signin.link(url, token)) for token in tokens]
            time.sleep(3)  # for the workers to start
            alone = [_wait(clients[i], *work[i], time.monotonic()) for i in range(ALONE)]
            for client in clients[ALONE + size :]:
                for number in range(5):
                    client.submit("own-engine", "a.py", f"class Value:\n    while {number + 1}: pass".encode())
            start = time.monotonic() + 1
            with ThreadPoolExecutor(size) as threads:
                moments = {i: start + dice.random() * seconds for i in range(ALONE, ALONE + size)}
                crowd = list(threads.map(lambda i: _wait(clients[i], *work[i], moments[i]), moments))
        with book.reading() as db:
            theirs = tables.submissions.c.student_id.in_([each.id for each in enrolled[ALONE : ALONE + size]])
            sound = tables.results.c.status != "grader-fault"
            graded = db.scalar(
                sa.select(sa.func.count()).select_from(tables.results.join(tables.submissions)).where(theirs, sound)
            )

    click.echo(f"{cores()} cores, SQLite, {len(EXERCISES)} exercises, {loopers} students with endless loops")
    click.echo(f"Alone, {ALONE} submissions: {_summary(alone)}")
    click.echo(f"{size} students within {seconds:g} s: {_summary(crowd)}; {graded} results stored")
    click.echo(f"Feedback within 2 s: {sum(each is not None and each <= 2 for each in crowd) / size:.1%}")
    sys.exit(None in alone + crowd or graded != size)


@contextmanager
def server(folder: Path) -> Iterator[tuple[str, int]]:
    """Its address and its process id."""
    options = ["--port", "0", "--url", "", "--course", str(folder), "--gradebook", str(folder / "gradebook.sqlite")]
    command = [sys.executable, "-P", "-m", "grader", "serve", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            if not (process.stdout and (address := re.search(r"at (\S+),", process.stdout.readline()))):
                raise click.ClickException("the server did not start")
            yield address[1], process.pid
        finally:
            process.terminate()


def _wait(client: Client, exercise: str, code: str, moment: float) -> float | None:
    """Seconds until the feedback, or None after an error."""
    time.sleep(max(0, moment - time.monotonic()))
    try:
        report = client.completed(client.submit(exercise, "answer.py", code.encode()), moment + PATIENCE).report
    except UserError as error:
        click.echo(error, err=True)
        return None
    return time.monotonic() - moment if report and report.score is not None else None


def _summary(waits: list[float | None]) -> str:
    if not (done := sorted(1000 * each for each in waits if each is not None)):
        return "all failed"
    figures = f"median {statistics.median(done):.0f} ms, 95% within {done[int(0.95 * len(done))]:.0f} ms"
    return f"{figures}, slowest {done[-1]:.0f} ms; {len(waits) - len(done)} failed"


if __name__ == "__main__":
    main()
