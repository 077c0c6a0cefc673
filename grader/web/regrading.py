"""A regrade: a preview in the background, and then, if the instructor agrees, the change."""

import logging
import secrets
import threading
from dataclasses import dataclass, field

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from werkzeug import Response

from grader.term.regrade import Regrade
from grader.web.accounts import INSTRUCTOR
from grader.web.repeated_forms import once
from grader.web.roles import allow
from grader.web.site import Site, site

routes = Blueprint("regrading", __name__, url_prefix="/staff/regrade")
_starting = threading.Lock()


@dataclass
class _Preview:
    exercises: list[str]
    force: bool
    id: str = field(default_factory=lambda: secrets.token_hex(8))  # what is applied must be what was seen
    progress: tuple[int, int] = (0, 0)
    outcome: Regrade | None = None
    error: str | None = None

    @property
    def is_running(self) -> bool:
        return self.outcome is None and self.error is None

    def run(self, site: Site) -> None:
        try:
            self.outcome = site.term.regrade(self.exercises, site.background.lane("regrade"), self._note, self.force)
        except Exception as error:
            logging.getLogger(__name__).error("A regrade's preview failed: %s", error)
            self.error = str(error)

    def _note(self, stage: str, done: int, total: int) -> None:
        self.progress = done, total


@routes.post("")
@allow(INSTRUCTOR)
@once
def start() -> Response:
    exercises = site().term.exercises([wanted] if (wanted := request.form.get("exercise")) else [])
    with _starting:
        if (running := _current()) and running.is_running:
            abort(409, "Another preview is running. Try again when it has finished.")
        current_app.extensions["preview"] = started = _Preview(exercises, "force" in request.form)
    thread = threading.Thread(target=started.run, args=(site(),), daemon=True)
    thread.start()
    thread.join(1)  # a short one needs no progress bar
    return redirect(url_for(".page"), 303)


@routes.get("")
@allow(INSTRUCTOR)
def page() -> str:
    return render_template("regrade.html", preview=_current())


@routes.post("/apply")
@allow(INSTRUCTOR)
@once
def apply() -> Response:
    with _starting:
        if not (seen := _current()) or not seen.outcome or seen.id != request.form.get("preview"):
            abort(409, "That preview is no longer the latest, so nothing was changed. Preview again.")
        site().term.apply(seen.outcome)
        del current_app.extensions["preview"]
    return redirect(url_for("marks.page", done="regrade"), 303)


def _current() -> _Preview | None:
    found: _Preview | None = current_app.extensions.get("preview")
    return found
