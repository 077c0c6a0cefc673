"""Opens the term for the commands of `grader gradebook`."""

import getpass
from collections.abc import Callable
from contextlib import closing
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click

from grader.cli import options, staff
from grader.course.course import named_course, open_course
from grader.model.errors import UserError

Command = Callable[..., None]

why = click.option("--why", required=True, help="The reason, for the record.")
by = click.option("--by", "who", default=getpass.getuser, help="Who decided. Default: your user name.")


def opened(function: Command, may_create: bool = False) -> Command:
    """Turns --gradebook and --course into `term`, and STUDENT into `student`."""

    @staff.gradebook
    @options.course
    @wraps(function)
    def with_book(location: str, course_folder: Path | None, **arguments: Any) -> None:
        from grader.gradebook.database import Gradebook
        from grader.term import Term

        with closing(Gradebook(location, create=may_create and bool(arguments["sheet"]))) as book:
            if not named_course(course_folder) and (reminder := book.forgotten_course()):
                raise UserError(reminder)
            if out := arguments.get("out"):
                if book.file and out.resolve() == book.file.resolve():
                    raise UserError(f"{out} is the gradebook itself. Name another file with -o.")
                out.parent.mkdir(parents=True, exist_ok=True)
            term = Term(book, open_course(course_folder))
            if "student" in arguments:
                arguments["student"] = term.roster.find(arguments["student"])
            function(term, **arguments)

    return with_book


opened_or_new = partial(opened, may_create=True)  # a term may begin with a sheet
