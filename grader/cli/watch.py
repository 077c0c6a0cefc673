"""`grader check --watch`: one exercise at a time, checked again on every save."""

import contextlib
import os
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

import click

from grader.cli.hint import hints_text
from grader.cli.keyboard import END_OF_INPUT, keyboard
from grader.cli.watch_session import Session
from grader.course.course import Syllabus
from grader.model.errors import UserError
from grader.model.text import one_line
from grader.reports import text
from grader.sandbox.job import Sandbox

TICK = 40  # milliseconds between looks at the keyboard, and of quiet before a save counts as finished

_STANDINGS = {"passed": "pass", "untouched": "to do", "missing": "MISSING", "grader-fault": "FAULT"}


def watch_and_check(
    course: Syllabus, path: Path, chosen: Sequence[str], sandbox: Sandbox, encoding: str | None
) -> None:
    with contextlib.suppress(KeyboardInterrupt), keyboard() as keys:
        screen = Screen(Session(course, path, chosen, sandbox, encoding), has_keys=keys is not None)
        screen.draw()
        for touched in _ticks([path] if path.is_dir() else screen.session.folders(), recursive=path.is_dir()):
            if touched:
                screen.refresh()
            for key in keys().lower() if keys else "":
                if key in ("q", END_OF_INPUT):
                    return
                screen.press(key)


class Screen:
    def __init__(self, session: Session, has_keys: bool):
        self.session, self.has_keys = session, has_keys
        self.is_terminal = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        self.view = "feedback"  # or "prompt" or "list"
        self.hints: dict[str, range] = {}  # those on show, for each exercise
        self.notice = ""
        self.is_asking = False  # whether to reset

    def refresh(self) -> None:
        if self.session.reread():
            # A save withdraws the question, which may have been about another file.
            self.view, self.notice, self.is_asking = "feedback", "", False
            self.draw()

    def press(self, key: str) -> None:
        was_asking, view = self.is_asking, self.view
        if not was_asking and key not in "hplnr\n\r\x1b":
            return
        self.view, self.notice, self.is_asking = "feedback", "", False
        try:
            if was_asking:
                self.notice = self._reset() if key == "y" else "Nothing was changed."
            elif key == "h":
                self.hints[self.session.current] = self.session.memory.give_hint(self.session.exercise)
            elif key in "pl":
                wanted = "prompt" if key == "p" else "list"
                self.view = "feedback" if view == wanted else wanted
            elif key == "n" and not self.session.advance():
                self.notice = "Every other exercise passes."
            elif key == "r":
                self.notice = f"Put the starter back in {self.session.script().name}? Your work is kept in a backup."
                self.is_asking = True
        except (UserError, OSError) as error:
            self.notice = str(error)
        self.draw()

    def draw(self) -> None:
        if self.is_terminal:
            click.echo("Checking…")  # seen only while a slow answer runs
        body = {"feedback": self._feedback, "prompt": self._prompt, "list": self._list}[self.view]()
        notice = textwrap.fill(one_line(self.notice, 500), text.WIDTH, break_on_hyphens=False)
        page = "\n\n".join(filter(None, [f"{self._header()}\n{body}", notice, self._footer()]))
        if self.is_terminal:
            click.clear()
            click.echo(text.coloured(page))
        else:
            click.echo(f"{page}\n")

    def _header(self) -> str:
        session = self.session
        ids, answer = session.ids, session.answers[session.current]
        place = f"Exercise {ids.index(session.current) + 1} of {len(ids)}, {len(session.passed())} passed"
        return f"{place}  {one_line(answer.file if answer else session.exercise.file):>{text.WIDTH - len(place) - 2}}"

    def _feedback(self) -> str:
        session = self.session
        report = session.report(session.current)
        blocks = [text.render_exercise(report, expand=1)]
        if report.status == "passed":
            onward = "Press n" if self.has_keys else "Save another exercise's file"
            is_last = len(session.passed()) == len(session.ids)
            blocks.append("Every exercise here passes." if is_last else f"This passes. {onward} to go on.")
        if session.current in self.hints:
            blocks.append(hints_text(session.exercise, self.hints[session.current]))
        return "\n\n".join(blocks)

    def _prompt(self) -> str:
        from grader.reports.prompt import to_text

        width = min(shutil.get_terminal_size().columns, text.WIDTH)
        return "\n" + to_text(self.session.exercise.prompt, width).rstrip()

    def _list(self) -> str:
        session, lines = self.session, [""]
        width = max(map(len, session.ids))
        for each, standing in session.standings().items():
            word, mark = _STANDINGS.get(standing, "FAIL"), ">" if each == session.current else ""
            line = f"  {word:<7} {mark:1} {each:<{width}}  {session.course.exercise(each).title}"
            lines.append(one_line(line, text.WIDTH - 1))
        return "\n".join([*lines, "", "Save an exercise's file to go to it."])

    def _footer(self) -> str:
        session = self.session
        if self.is_asking:
            return "y reset   any other key keeps your file"
        watching = "Watching, unconfined." if session.sandbox.name == "none" else "Watching."
        if not self.has_keys:
            return f"{watching} Ctrl-C stops. For a hint: grader hint {session.current}"
        given, total = session.memory.hints_given(session.exercise), len(session.exercise.hints)
        keys = [
            f"h hint ({given + 1} of {total})" if given < total else "h hints" if total else "",
            "p back" if self.view == "prompt" else "p prompt",
            "l back" if self.view == "list" else "l list",
            "n next",
            "r reset",
            "q quit",
        ]
        return "  ".join(filter(None, [watching, *keys]))

    def _reset(self) -> str:
        backup = self.session.reset()
        return "The starter is back." + (f" Your work is in {backup.name}." if backup else "")


def _ticks(folders: Iterable[Path], recursive: bool) -> Iterator[bool]:
    """For each tick, whether the files may have changed."""
    from watchfiles import watch

    # Folders, since an editor that saves by renaming leaves a watch on the file itself with the old one.
    start = partial(watch, *folders, recursive=recursive, watch_filter=None, ignore_permission_denied=True)
    start = partial(start, step=TICK, rust_timeout=TICK, yield_on_timeout=True, debounce=400)
    try:
        ticks = start()
        next(ticks)
    except (OSError, RuntimeError):  # the system has run out of watches
        ticks = start(force_polling=True)
        next(ticks)
    yield True  # for a save made before the watch began
    yield from map(bool, ticks)
