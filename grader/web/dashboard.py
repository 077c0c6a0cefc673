"""The batch's dashboard, drawn from the gradebook as it is now, under the site's own bar."""

import threading
import time
from collections.abc import Iterator
from typing import NamedTuple

import sqlalchemy as sa
from flask import Blueprint, current_app, render_template, request, url_for

from grader.gradebook import submissions, tables
from grader.reports import dashboard
from grader.reports.dashboard import Entry
from grader.term import student_reports
from grader.term.class_list import whole_class
from grader.web.accounts import STAFF
from grader.web.roles import allow
from grader.web.site import exercises_of, site

REST = 5  # after a drawing, times as long as it took: on deadline night the students need the cores

routes = Blueprint("dashboard", __name__)
_drawing = threading.Lock()


class _Drawn(NamedTuple):
    page: str
    state: object
    keep_until: float


@routes.get("/staff")
@allow(*STAFF)
def page() -> str:
    chosen = request.args.get("assignment")
    assignment = site().course.assignment(chosen) if chosen else None
    with site().book.reading() as db:
        answered, state = submissions.exercises_answered(db), _state(db)
        waiting = sum(each.status is None for each in submissions.pending(db))
    if assignment:
        drawn = _cached(assignment.title, exercises_of(assignment.id), state)
    else:
        drawn = _cached(site().course.spec.title, [each for each in site().course.ids if each in answered], state)
    head = render_template("dashboard_head.html")
    bar = render_template("dashboard_bar.html", chosen=assignment, waiting=waiting, is_empty=not answered)
    return drawn.replace("</head>", f"{head}</head>", 1).replace("<body>", f"<body>{bar}", 1)


def _state(db: sa.Connection) -> object:
    """Differs after any new work, result, student or decision."""
    counted = (tables.submissions, tables.students, tables.aliases, tables.overrides, tables.extensions)
    counts = [db.scalar(sa.select(sa.func.count()).select_from(each)) for each in counted]
    newest = db.scalar(sa.select(sa.func.max(tables.results.c.graded_at)))
    return counts, newest, db.scalar(sa.select(sa.func.sum(tables.submissions.c.result_id)))


def _cached(title: str, exercises: list[str], state: object) -> str:
    cache: dict[tuple[str, ...], _Drawn] = current_app.extensions.setdefault("dashboards", {})
    name = (title, *exercises)
    if (old := cache.get(name)) and (_drawing.locked() or old.state == state or time.monotonic() < old.keep_until):
        return old.page
    with _drawing:
        began, starters = time.monotonic(), student_reports.starters(site().course, exercises)
        drawn = site().marker.lane("dashboard").call(_draw, title, list(_entries(exercises)), starters).result()
        cache[name] = _Drawn(drawn, state, began + (1 + REST) * (time.monotonic() - began))
        return drawn


def _entries(exercises: list[str]) -> Iterator[Entry]:
    for detail in student_reports.details(site().term, whole_class(site().term, exercises)):
        yield student_reports.entry(detail, url_for("marks.student", student_id=detail.standing.seat.student.id))


def _draw(title: str, entries: list[Entry], starters: dict[str, str]) -> str:
    """Runs in a worker, since comparing answers is slow."""
    return dashboard.render(title, entries, starters=starters)
