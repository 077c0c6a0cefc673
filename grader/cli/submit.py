import os
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli import options
from grader.course.yaml_file import suggestion
from grader.model.errors import UserError
from grader.model.exercise import Layout, as_id, as_script_name, file_name
from grader.model.source import Source
from grader.model.text import counted, one_line, printable
from grader.reports import text
from grader.submission.answers import answers_at
from grader.submission.files import File, Refused, file_of, files_at, unzipped, zipped
from grader.submission.naming import is_notebook

if TYPE_CHECKING:
    from grader.cli.site_client import Client, Loading, Receipt

PATIENCE = 300  # seconds to wait for feedback


@click.command("submit")
@click.argument("path", type=click.Path(path_type=Path), default=".")
@options.exercises
@click.option("--sign-in", is_flag=True, help="Ask for your sign-in link, remember it and exit.")
def command(path: Path, exercise_ids: tuple[str, ...], sign_in: bool) -> None:
    """Hand in work to the course's site, and show the feedback.

    The first run asks for your personal sign-in link and remembers it. $GRADER_LINK gives one instead.
    Exits with 0 if everything passes, 1 if something does not, and 2 if something was not received or graded.
    While an exam holds its marks back, work that loads counts as passing.
    """
    from grader.cli.site_client import Refusal

    client = _signed_in(sign_in)
    course = client.course()
    _say(f"{one_line(course.title)}, as {one_line(course.student)}")
    if sign_in:
        return
    files = _files(
        path, exercise_ids, {each.id: each.layout or Layout(file_name(each.id)) for each in course.exercises}
    )
    receipts, status = [], 0
    for exercise, file in files.items():  # all are sent before any is awaited, since the deadline may be near
        try:
            if isinstance(file, str):
                raise Refusal(file)
            receipts.append(receipt := client.submit(exercise, file.name, file.read()))
            _say(_worded(receipt))
        except (Refusal, Refused) as refusal:
            _say(f"{exercise}: NOT handed in. {refusal}", err=True)
            status = 2
    deadline = time.monotonic() + PATIENCE
    for receipt in (client.completed(each, deadline) for each in receipts):
        report = receipt.report
        if loading := receipt.loading:
            _say(f"\n{receipt.exercise}: {_loads(loading)}")
            if receipt.held == "marks":
                _say("The mark and the feedback are held back for now.")
            status = max(status, int(bool(loading.error)))
        if not receipt.is_complete:
            _say(f"\n{receipt.exercise}: received, and not graded yet. The site will show the feedback.", err=True)
            status = 2
        for result in report.exercises if report else ():
            _say(f"\n{text.render_exercise(result)}", coloured=True)
            status = max(status, {"passed": 0, "grader-fault": 2}.get(result.status, 1))
    sys.exit(status)


def _signed_in(anew: bool) -> "Client":
    from platformdirs import user_config_path

    from grader.cli.site_client import Client

    file = user_config_path("backprop-grader", appauthor=False) / "link"
    if not anew and (link := os.environ.get("GRADER_LINK") or (file.exists() and file.read_text("utf-8"))):
        return Client(link)
    if sys.stdin.isatty():
        link = click.prompt("Paste your sign-in link (it will not show)", hide_input=True)
    elif not (anew and (link := sys.stdin.readline())):
        raise UserError("No sign-in link is known. Run `grader submit --sign-in` in a terminal, or set GRADER_LINK.")
    (client := Client(link)).course()  # only a link that works is remembered
    file.parent.mkdir(parents=True, exist_ok=True)
    with open(file, "w", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as stream:
        stream.write(link.strip() + "\n")
    _say(f"Your link is kept in {file}. Delete that file to sign out.")
    return client


def _files(path: Path, wanted: tuple[str, ...], offered: dict[str, Layout]) -> dict[str, File | str]:
    """For each exercise, the work that `grader check` would grade, or why there is none."""
    chosen = list(dict.fromkeys(map(as_id, wanted)))
    for each in chosen:
        if each not in offered:
            raise UserError(f"The site has no open exercise `{each}`.{suggestion(each, offered)}")
    answers = answers_at(path, {each: offered[each] for each in chosen or offered}, any_name=bool(chosen))
    if not chosen and not any(answers.values()):
        raise UserError(f"Found no open exercise in {path}. Name the file after its exercise, or give -e ID.")
    any_source = any(isinstance(each, Source) for each in answers.values())
    by_name = {one_line(file.name): file for file in unzipped(files_at(path))[0]} if any_source else {}
    found: dict[str, File | str] = {}
    for exercise, answer in answers.items():
        if isinstance(answer, Source):
            found[exercise] = _packed(by_name[answer.file], answer, offered[exercise])
        elif answer or chosen:
            found[exercise] = answer.reason if answer else f"There is no file for it in {path}."
    return found


def _packed(file: File, source: Source, layout: Layout) -> File:
    """The file itself or, if it imports others, a zip of them all as the course lays them out."""
    if not source.modules:
        return file
    entry = layout.file if is_notebook(file.name) == is_notebook(layout.file) else as_script_name(layout.file)
    contents = {source.root + entry: file.read()} | {each.path: each.text.encode() for each in source.modules}
    return file_of("work.zip", zipped(contents))


def _worded(receipt: "Receipt") -> str:
    limit = f" of {receipt.max_attempts}" if receipt.max_attempts else ""
    late = f", {counted(receipt.days_late, 'day')} late" if receipt.days_late else ""
    when = f"{receipt.received_at:%Y-%m-%d %H:%M:%S %Z}" if receipt.received_at else "earlier"
    return f"{receipt.exercise}: receipt {receipt.id}, attempt {receipt.attempt}{limit}, received {when}{late}"


def _loads(loading: "Loading") -> str:
    if loading.error:
        return f"it does NOT load. {loading.error}" + (f" ({loading.place})" if loading.place else "")
    return "\n".join(["it loads, but not all of it." if loading.notes else "it loads.", *loading.notes])


def _say(words: str, err: bool = False, coloured: bool = False) -> None:
    """All that the site says is someone else's text."""
    words = printable(words, len(words))
    click.echo(text.coloured(words) if coloured else words, err=err)
