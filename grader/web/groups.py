"""Seeing the groups, and setting them from a sheet or for one student. Either is previewed first."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from grader.lms.roster import read_groups
from grader.model.errors import UserError
from grader.term.grouping import Regrouping
from grader.web import previews
from grader.web.accounts import INSTRUCTOR, STAFF
from grader.web.people import student_or_404
from grader.web.repeated_forms import once
from grader.web.roles import allow
from grader.web.sheets import uploaded_sheet
from grader.web.site import site

routes = Blueprint("groups", __name__, url_prefix="/staff")

Change = Callable[[bool, bool], Regrouping]  # given whether to apply it, and whether to list the moves

_changes = previews.Previews[tuple[Change, Regrouping, list[str]]]("groups")


@routes.get("/groups")
@allow(*STAFF)
def page() -> str:
    groups = site().term.groups
    by_scope = groupby(groups.members().items(), lambda each: each[0].scope)
    return render_template("groups.html", scopes=[(groups.title(scope), list(found)) for scope, found in by_scope])


@routes.post("/groups")
@allow(INSTRUCTOR)
def upload() -> Response:
    with uploaded_sheet() as path:
        people = read_groups(path).people
    return _preview(partial(site().term.groups.take, people, _scopes()))


@routes.post("/students/<id:student_id>/group")
@allow(INSTRUCTOR)
def place(student_id: int) -> Response:
    names = {student_or_404(student_id).id: request.form.get("group", "")}
    return _preview(partial(site().term.groups.place, names, _scopes()))


@routes.get("/groups/preview")
@allow(INSTRUCTOR)
def preview() -> Response | str:
    if not (kept := _changes.latest()):
        return redirect(url_for(".page"))
    token, (_, found, titles) = kept
    return render_template("groups_preview.html", token=token, preview=found, titles=titles)


@routes.post("/groups/preview")
@allow(INSTRUCTOR)
@once
def apply() -> Response:
    change, _, _ = _changes.agreed()
    change(True, False)
    _changes.forget()
    return redirect(url_for(".page", done="groups"), 303)


def _scopes() -> list[str]:
    if not (chosen := request.form.get("assignment")):
        raise UserError("Choose the assignment that the groups are for.")
    return site().term.groups.scopes(chosen)


def _preview(change: Change) -> Response:
    _changes.keep((change, change(False, True), list(map(site().term.groups.title, _scopes()))))
    return redirect(url_for(".preview"), 303)
