"""`grader.check`: a self-check from Python. In a notebook it grades the text of the cells run so far."""

import atexit
import os
import re
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from grader.course.course import Syllabus
from grader.course.handout import Handout, open_for_practice
from grader.model.errors import UserError
from grader.model.report import Report, Status
from grader.model.source import LIVE_NOTEBOOK, Answer, Part, Source
from grader.reports import formats
from grader.sandbox.inside.parsing import parse
from grader.sandbox.inside.selection import names_in
from grader.sandbox.job import Sandbox
from grader.sandbox.tiers import open_sandbox
from grader.selfcheck import check_answers, find_answers
from grader.submission.answers import with_modules
from grader.submission.files import Refused, scripts_near
from grader.submission.naming import is_notebook
from grader.submission.reading import code_cells, read_source, within_limits

_DEFINED = re.compile(r"(?m)^(?:def|class) +(\w+)")


class Result:
    """A report that displays itself. It is true if everything passed."""

    def __init__(self, report: Report):
        self._report = report

    @property
    def score(self) -> float | None:
        """None if the grader failed."""
        return self._report.score

    @property
    def max_score(self) -> float:
        return self._report.max_score

    @property
    def status(self) -> Status:
        """A fault of the grader, else the status of the first exercise that did not pass, else "passed"."""
        statuses = [exercise.status for exercise in self._report.exercises if exercise.status != "passed"]
        return "grader-fault" if "grader-fault" in statuses else next(iter(statuses), "passed")

    def to_json(self) -> str:
        """As `grader check --format json` writes it."""
        return formats.render(self._report, "json")

    def __bool__(self) -> bool:
        return self.status == "passed"

    def __repr__(self) -> str:
        return formats.render(self._report, "text").rstrip()

    def _repr_html_(self) -> str:
        from grader.reports import html

        return f"<style>{html.stylesheet()}</style>{html.fragment(self._report)}"


def check(
    exercise: str | Sequence[str] = (),
    path: str | os.PathLike[str] | None = None,
    *,
    course: str | os.PathLike[str] | None = None,
    sandbox: str = "auto",
) -> Result:
    """Grade an exercise, or several, by id.

    The answers are in `path`: a file, notebook, folder or zip. Without it they are the cells run so far
    or, outside a notebook, the working folder. `course` and `sandbox` are as for `grader check`.
    """
    syllabus = open_for_practice(course)
    chosen = syllabus.select([exercise] if isinstance(exercise, str) else exercise)
    shell = _shell() if path is None else None
    if shell is None:
        answers = find_answers(syllabus, Path(path or ".").expanduser(), chosen)
    elif chosen:
        answers = {each: _live_answer(syllabus, each, shell) for each in chosen}
    else:
        raise UserError('Say which exercise to check, as in grader.check("ID"). `grader list` gives the ids.')
    report = check_answers(syllabus, answers, _warm_sandbox(sandbox, syllabus.imports))
    return Result(replace(report, exercises=tuple(replace(each, flags=()) for each in report.exercises)))


@cache
def _warm_sandbox(tier: str, imports: tuple[str, ...]) -> Sandbox:
    sandbox = open_sandbox(tier, imports, own_code=True)
    atexit.register(sandbox.close)
    return sandbox


def _shell() -> Any:
    ipython = sys.modules.get("IPython")
    return ipython and ipython.get_ipython()


def _live_answer(syllabus: Syllabus, exercise_id: str, shell: Any) -> Answer:
    """The answer in a running notebook: its cells and the scripts beside it, or the script that the course names."""
    layout = syllabus.layout(exercise_id)
    if layout.named and not is_notebook(layout.file):
        top = syllabus.folder if isinstance(syllabus, Handout) else Path.cwd()
        return find_answers(syllabus, top, [exercise_id])[exercise_id]
    name, scripts = scripts_near(Path.cwd() / Path(layout.file).name, layout.file, syllabus.private_folders)
    try:
        return with_modules(_cells_run(shell, layout.named), name, scripts, layout, read_source)
    except Refused as refusal:
        raise UserError(str(refusal)) from None


def _cells_run(shell: Any, is_shared: bool) -> Source:
    """In the order in which they ran, so that the latest definition wins, as it has in the kernel.

    A cell that raised is kept, since what it defined first still stands. So is the calling cell, which may hold
    the answer: the loader runs only what the answer needs, and that is never the call.
    """
    cells = code_cells(enumerate(shell.history_manager.input_hist_raw))
    first, last = {cell.text: cell for cell in reversed(cells)}, {cell.text: cell for cell in cells}
    cells = [cell for cell in cells if cell in (first[cell.text], last[cell.text])]  # "Run all" repeats them
    try:
        return Source(
            LIVE_NOTEBOOK, within_limits("This session", _without_old_syntax_errors(cells, is_shared)), shared=is_shared
        )
    except Refused as refusal:
        raise UserError(f"{refusal} Restart the kernel, and run your cells again.") from None


def _without_old_syntax_errors(cells: list[Part], is_shared: bool) -> list[Part]:
    """Drops each cell with a syntax error once later cells have redefined everything in it."""
    latest: dict[str, Part] = {}
    broken = set()
    for cell in cells:
        body, errors, *_ = parse(cell.text, LIVE_NOTEBOOK, is_cell=True, is_shared=is_shared)
        names = {name for found in map(names_in, body) for name in found.binds | found.changes}
        if errors:
            broken.add(cell)
            names.update(_DEFINED.findall(cell.text))
        latest |= dict.fromkeys(names, cell)
    broken -= set(latest.values())
    return [cell for cell in cells if cell not in broken]
