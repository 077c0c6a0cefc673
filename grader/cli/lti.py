"""`grader lti`: the site's registration with an LMS, and the marks that go there."""

from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from grader import lti
from grader.cli.serve import site_address
from grader.cli.term_options import Command, opened
from grader.model.errors import UserError
from grader.model.text import counted, one_line

if TYPE_CHECKING:
    from grader.lti.tool import Tool
    from grader.term import Term

url = click.option(
    "--url", envvar="GRADER_URL", required=True, callback=site_address, help="The site's address ($GRADER_URL)."
)


def with_tool(function: Command) -> Command:
    """Turns --gradebook, --course and --url into `tool`."""

    @wraps(function)
    def with_term(term: "Term", url: str = "", **arguments: Any) -> None:
        from grader.lti.tool import Tool

        function(Tool(term, url), **arguments)

    return opened(with_term)


@click.group("lti")
def command() -> None:
    """Connect the site to an LMS, and see which marks are unsent."""
    if not lti.is_installed():
        raise UserError(lti.INSTALL)


@command.command()
@with_tool
@click.argument("addresses", metavar="LMS_ADDRESS...", nargs=-1, required=True)
@url
def invite(tool: "Tool", addresses: tuple[str, ...]) -> None:
    """Print a URL with which the LMS's administrator can register the site."""
    from grader.lti import registration

    click.echo(registration.invite(tool, " ".join(addresses)))


@command.command()
@with_tool
@click.option("--issuer", required=True, help="Also called the platform id.")
@click.option("--client-id", required=True)
@click.option("--auth-url", required=True, help="The LMS's authorization URL.")
@click.option("--token-url", required=True)
@click.option("--keys-url", required=True, help="The LMS's public key set.")
@click.option("--audience", default="", help="Of requests for a token, if the LMS names one.")
@click.option("--address", "addresses", multiple=True, help="Where the LMS has its courses, if on another host.")
def register(tool: "Tool", addresses: tuple[str, ...], **settings: Any) -> None:
    """Register an LMS by hand, or correct its settings."""
    from grader.lti import platforms, sending

    with tool.book.writing() as db:
        platforms.save(db, platforms.Platform(**settings, addresses=" ".join(addresses)))
    sending.hurry(tool.term)
    click.echo("Registered. Open the tool in your course there, and then connect that course.")


@command.command()
@with_tool
@click.argument("number", type=click.IntRange(1, 10**9))
def connect(tool: "Tool", number: int) -> None:
    """Let in the people of the LMS's course with this NUMBER, which `status` shows."""
    from grader.lti import courses

    courses.connect(tool.term, number)
    click.echo(f"Course #{number} is connected.")


@command.command()
@with_tool
def status(tool: "Tool") -> None:
    """List the LMSs and their courses, and each unsent mark with the reason."""
    from grader.lti.ledger import Ledger

    ledger = Ledger(tool)
    for platform in ledger.platforms.values():
        click.echo(f"{platform.issuer}, client id {platform.client_id}")
        for course in (each for each in ledger.courses.values() if each.platform_id == platform.id):
            state = "connected" if course.is_connected else "not connected"
            click.echo(f"  #{course.id} {course.title}, opened by {course.asked_by}: {state}")
    if ledger.platforms:
        _list_unsent(tool)
    else:
        click.echo("The site is not registered with an LMS.")


@command.command()
@with_tool
@click.option("--again", is_flag=True, help="Also those that have arrived, over any change made in the LMS.")
def send(tool: "Tool", again: bool) -> None:
    """Try each unsent mark now. A running site does this by itself. Exits with 1 if any is left."""
    from grader.lti import sending

    sending.hurry(tool.term, again)
    sending.Sender(tool).send_due()
    if _list_unsent(tool):
        raise SystemExit(1)


def _list_unsent(tool: "Tool") -> int:
    from grader.lti.ledger import Ledger

    arrived, unsent = Ledger(tool).summary()
    click.echo(f"{counted(arrived, 'mark')} in the LMS, {len(unsent):,} unsent.")
    for entry, why in unsent:
        click.echo(
            one_line(f"  {entry.student.person.name} (#{entry.student.id}), {entry.unit.assignment.id}: {why}", 900)
        )
    return len(unsent)
