"""The batch's dashboard, drawn from the gradebook as it is now, under the site's own bar."""

import logging
import pickle
import tempfile
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from flask import Blueprint, abort, current_app, render_template, request
from werkzeug.routing import MapAdapter

from grader.gradebook import changes, submissions
from grader.reports import dashboard
from grader.reports.dashboard import StudentWork
from grader.term import student_reports
from grader.term.class_list import whole_class
from grader.web.accounts import STAFF
from grader.web.roles import allow
from grader.web.site import Site, exercises_of, site

REST = 5  # after drawing, wait this many times as long as it took, to leave the cores to grading
FEW_ATTEMPTS = 1000  # up to here a request waits for the drawing. Beyond, it gets the last one.
GIVE_WAY = 0.2  # seconds after each student, while any request is being answered

routes = Blueprint("dashboard", __name__)
_one_at_a_time = threading.Lock()


@dataclass
class _Dashboard:
    title: str
    exercises: list[str]
    page: str | None = None
    change: int | None = None  # the gradebook's latest when the page was drawn
    rests_until: float = 0.0
    has_failed: bool = False
    is_drawing: threading.Lock = field(default_factory=threading.Lock)

    def refresh(self, site: Site, links: MapAdapter, change: int, wait: bool) -> None:
        if change != self.change and time.monotonic() >= self.rests_until and self.is_drawing.acquire(blocking=False):
            thread = threading.Thread(target=self._draw, args=(site, links, change, wait), daemon=True)
            thread.start()
            thread.join(None if wait else 0)

    def _draw(self, site: Site, links: MapAdapter, change: int, is_awaited: bool) -> None:
        """Draws the page in a worker. The reports go there through a file, since a term's do not fit in memory."""
        began = time.monotonic()
        try:
            with _one_at_a_time, tempfile.TemporaryDirectory() as folder:
                began, starters = time.monotonic(), student_reports.starters(site.course, self.exercises)
                with (file := Path(folder, "entries")).open("wb") as stream:
                    for entry in _entries(site, self.exercises, links):
                        pickle.dump(entry, stream)
                        if not is_awaited and site.throttle.is_busy:
                            time.sleep(GIVE_WAY)
                self.page = site.background.lane("dashboard").call(_render, self.title, file, starters).result()
            self.change, self.has_failed = change, False
        except Exception as error:
            logging.getLogger(__name__).error("The dashboard could not be drawn: %s", error)
            self.has_failed = True
        finally:
            self.rests_until = began + (1 + REST) * (time.monotonic() - began)
            self.is_drawing.release()


@routes.get("/staff")
@allow(*STAFF)
def page() -> str:
    chosen = request.args.get("assignment")
    assignment = site().course.assignment(chosen) if chosen else None
    with site().book.reading() as db:
        change, (attempts, waiting) = changes.latest(db), submissions.count(db)
    title = assignment.title if assignment else site().course.spec.title
    exercises = exercises_of(assignment.id) if assignment else site().term.exercises()
    kept: dict[str | None, _Dashboard] = current_app.extensions.setdefault("dashboards", {})
    drawn = kept.setdefault(assignment.id if assignment else None, _Dashboard(title, exercises))
    if not drawn.is_drawing.locked():
        drawn.exercises = exercises
    drawn.refresh(site(), current_app.url_map.bind(""), change, wait=attempts <= FEW_ATTEMPTS)
    if drawn.page is None:
        return abort(500) if drawn.has_failed else render_template("drawing.html")
    head = render_template("dashboard_head.html")
    bar = render_template(
        "dashboard_bar.html",
        chosen=assignment,
        waiting=waiting,
        is_empty=not attempts,
        is_behind=drawn.change != change,
    )
    return drawn.page.replace("</head>", f"{head}</head>", 1).replace("<body>", f"<body>{bar}", 1)


def _entries(site: Site, exercises: list[str], links: MapAdapter) -> Iterator[StudentWork]:
    for detail in student_reports.details(site.term, whole_class(site.term, exercises)):
        counted = {each: mark.submission.id for each, mark in detail.standing.marks.items() if mark.submission}
        attempts = {each: links.build("attempts.page", {"submission_id": number}) for each, number in counted.items()}
        student = links.build("marks.student", {"student_id": detail.standing.seat.student.id})
        yield student_reports.entry(detail, student, attempts)


def _render(title: str, file: Path, starters: dict[str, str]) -> str:
    """Runs in a worker, since comparing answers is slow."""

    def entries() -> Iterator[StudentWork]:
        with file.open("rb") as stream:
            while stream.peek(1):
                yield pickle.load(stream)

    return dashboard.render(title, entries(), starters=starters)
