"""The Marks page: everyone's marks, by search, order and page."""

import math
from collections.abc import Callable
from urllib.parse import urlencode

from flask import render_template, request

from grader.term import exports, mark_table
from grader.term.mark_table import MarkRow
from grader.web.accounts import STAFF
from grader.web.roles import allow
from grader.web.site import site

A_PAGE = 100  # students
VIEWS: dict[str, tuple[str, Callable[[MarkRow], bool]]] = {
    "": ("Everyone", lambda row: True),
    "not-started": ("Not started", lambda row: not row.has_started),
    "incomplete": ("Incomplete", lambda row: row.total.is_incomplete),
    "outdated": ("Outdated", lambda row: row.total.needs_regrade),
}


@allow(*STAFF)
def page() -> str:
    asked = {name: request.args.get(name, "")[:200] for name in ("assignment", "search", "show", "sort")}
    show, sort = asked["show"] if asked["show"] in VIEWS else "", asked["sort"] or mark_table.NAME
    columns = _columns(asked["assignment"])
    found = mark_table.rows(site().term, [exercises for _, exercises in columns], asked["search"])
    views = {name: (title, list(filter(fits, found))) for name, (title, fits) in VIEWS.items()}
    rows = mark_table.in_order(views[show][1], sort.removeprefix("-"), sort.startswith("-"))
    pages = max(1, math.ceil(len(rows) / A_PAGE))
    number = min(pages, max(1, request.args.get("page", 1, int)))

    def link(**changed: str | int) -> str:
        return f"{request.path}?{urlencode({name: value for name, value in (asked | changed).items() if value})}"

    return render_template(
        "marks.html",
        asked=asked | {"show": show, "sort": sort},
        link=link,
        columns=[(title, site().term.worth(parts), parts) for title, parts in columns],
        views=views,
        rows=rows[(number - 1) * A_PAGE : number * A_PAGE],
        addresses=[each.student.person.address for each in rows if each.student.person.address],
        number=number,
        pages=pages,
        outdated=exports.regrade_warnings(site().term, site().course.ids),
    )


def _columns(assignment: str) -> list[tuple[str, list[str]]]:
    """Each one's title and exercises. An assignment that is not open has one only if it has marks."""
    course, marked = site().course, set(site().term.parts())
    if assignment or not course.spec.assignments:
        exercises = course.parts((), assignment) if assignment else [each for each in course.ids if each in marked]
        return [(course.title_of(each), [each]) for each in exercises]
    columns = [
        (
            unit.assignment.title if unit.is_offered else "In no assignment",
            [each for each in unit.parts if unit.is_open or each in marked],
        )
        for unit in site().schedule.units
    ]
    return [(title, exercises) for title, exercises in columns if exercises]
