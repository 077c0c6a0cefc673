import gc
import importlib.util
import logging
import signal
import sys
import tempfile
import threading
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from grader.cli import options, staff
from grader.course.course import named_course, open_course
from grader.model.errors import UserError

if TYPE_CHECKING:
    from grader.gradebook.database import Gradebook

SPARE_WORKERS = 2  # beyond the cores, so that slow answers leave room for quick ones
YOUNG_OBJECTS = 50_000  # between collections. At Python's 700, they take a third of the time for a class's marks


def site_address(ctx: click.Context, parameter: click.Parameter, url: str | None) -> str | None:
    if not url:
        return None
    try:
        parts = urlsplit(url.strip().rstrip("/").lower())
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not any(parts[2:]):
            return parts.geturl()
    except ValueError:
        pass
    raise click.BadParameter("give an address with no path, such as https://grader.example.org")


@click.command("serve")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free port.")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--url",
    envvar="GRADER_URL",
    callback=site_address,
    help="Where users reach the site through your proxy ($GRADER_URL).",
)
@click.option("--demo", is_flag=True, help="Try the site with a sample class. Nothing is kept.")
@click.option("--new-link", is_flag=True, help="Replace the instructor's sign-in link, print it and exit.")
@click.option("--jobs", type=click.IntRange(2, 256), metavar="N", help="Workers. Default: the cores, plus two.")
@staff.gradebook
@options.course
@options.sandbox
def command(
    port: int,
    host: str,
    url: str | None,
    demo: bool,
    new_link: bool,
    jobs: int | None,
    location: str,
    course_folder: Path | None,
    tier: str,
) -> None:
    """Run the site where students submit and staff watch the class."""
    if not all(map(importlib.util.find_spec, ("flask", "waitress"))):
        raise UserError("The site needs the extra: pip install 'backprop-grader[web]'")
    from grader.gradebook.database import Gradebook
    from grader.term import Term
    from grader.web import demo as sample
    from grader.web import server, signin
    from grader.workers.pool import cores

    is_named = click.get_current_context().get_parameter_source("location") == click.core.ParameterSource.COMMANDLINE
    if demo and (new_link or is_named):
        raise click.UsageError("--demo has a gradebook of its own, so it does not go with --gradebook or --new-link.")
    if new_link:
        with closing(Gradebook(location, create=False)) as book:
            click.echo(signin.link(url or _address(host, port), _instructor_token(book, replace=True) or ""))
        return
    if not url and host not in ("127.0.0.1", "localhost", "::1"):
        raise click.UsageError("With --host, give --url too: sign-in links are made from it.")

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    course, may_show_link = open_course(course_folder), demo or not url or sys.stdout.isatty()
    with ExitStack() as stack:
        listener = stack.enter_context(server.listen(host, port))
        address = _address(host, listener.getsockname()[1])
        if demo:
            location = str(Path(stack.enter_context(tempfile.TemporaryDirectory()), "demo.sqlite"))
        book = stack.enter_context(closing(Gradebook(location)))
        if not named_course(course_folder) and (reminder := book.forgotten_course()):
            click.echo(f"Warning: serving the bundled course. {reminder}", err=True)
        student_token = sample.fill(Term(book, course)) if demo else None
        site = stack.enter_context(
            server.open_site(course, book, tier, jobs or cores() + SPARE_WORKERS, url or address)
        )
        waitress = stack.enter_context(closing(server.server_for(site, listener)))
        if tier == "none":
            click.echo("Warning: students' code runs unconfined, and can read and change the gradebook.", err=True)
        click.echo(f"Serving {course.spec.title} at {address}, with the gradebook {book.name}. Ctrl+C stops it.")
        if token := may_show_link and _instructor_token(
            book, replace=False
        ):  # never print the link into a service's log
            click.echo(f"Sign in as the instructor: {signin.link(site.url, token)}")
        else:
            click.echo("For a new instructor's link, run the same command with --new-link.")
        if student_token:
            click.echo(f"Sign in as a student: {signin.link(site.url, student_token)}")
        gc.set_threshold(YOUNG_OBJECTS)
        site.background.prepare_keys()
        # So that the Marks page is quick the first time.
        threading.Thread(target=site.term.class_marks.current, daemon=True).start()
        waitress.run()


def _address(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def _instructor_token(book: "Gradebook", replace: bool) -> str | None:
    """A new sign-in token for the instructor. None if theirs was used or revoked, unless `replace`."""
    from grader.web import accounts

    with book.writing() as db:
        if not (team := accounts.staff(db)):
            return accounts.issue(db, accounts.add_staff(db, "Instructor", accounts.INSTRUCTOR))
        is_unused = team[0].has_link and not team[0].signed_in_at
        return accounts.issue(db, team[0].id) if replace or is_unused else None
