"""The `grader` command. Each module of this package that is named below is imported only when it is run."""

import importlib
import io
import sys
from typing import Any

import click

from grader.model.errors import GraderFault, UserError
from grader.model.text import printable

# A command's name, and the module whose `command` it is.
SECTIONS = {
    "For students": {
        "start": "start",
        "list": "listing",
        "check": "check",
        "hint": "hint",
        "practice": "new_problem",
        "submit": "submit",
    },
    "For instructors": {
        "demo": "demo",
        "batch": "batch",
        "gradebook": "gradebook",
        "serve": "serve",
        "lti": "lti",
        "doctor": "doctor",
    },
    "For authors": {
        "new": "new",
        "verify": "verify",
        "handout": "handout",
        "schema": "schema",
        "gradescope": "gradescope",
    },
}
COMMANDS = {name: module for section in SECTIONS.values() for name, module in section.items()}


class Grader(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"grader.cli.{COMMANDS[cmd_name]}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in SECTIONS.items():
            commands = {name: self.get_command(ctx, name) for name in names}
            with formatter.section(title):
                formatter.write_dl([(n, c.get_short_help_str(66)) for n, c in commands.items() if c])

    def invoke(self, ctx: click.Context) -> Any:
        """Runs the command, and turns every error into a message and status 2. Status 1 is for work that fails."""
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")  # a console that cannot show ∂ must not crash
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except KeyboardInterrupt:
            click.echo("\nInterrupted. What was finished is kept; run the command again for the rest.", err=True)
            ctx.exit(130)
        except (UserError, GraderFault) as error:
            message = str(error)
        except OSError as error:
            message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        except Exception:
            import traceback

            message = f"the grader failed, through no fault of yours.\n{traceback.format_exc()}"
        click.echo(f"Error: {printable(message, 20_000)}", err=True)
        ctx.exit(2)


@click.group(cls=Grader, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="backprop-grader")
def app() -> None:
    """Grade backpropagation exercises, and say why a gradient is wrong."""
