"""Saving what is typed, and bringing back earlier drafts."""

import re
from itertools import zip_longest
from typing import Any, NamedTuple

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from grader.model.exercise import Exercise
from grader.web.accounts import STUDENT
from grader.web.attempts import attempt_at
from grader.web.drafts import Origin, milestones
from grader.web.roles import allow
from grader.web.site import site, visible_exercise
from grader.web.workspace import Stale, Workspace

PAGE = 15  # versions

routes = Blueprint("editing", __name__)


class Typed(NamedTuple):
    """One of the editor's files, as a form sends it."""

    path: str
    code: str
    base: int | None  # the version that it was made from. None if the page saves it by itself


def typed_files(exercise: Exercise) -> list[Typed]:
    paths, codes, bases = (request.form.getlist(name) for name in ("path", "code", "base"))
    fields = zip_longest(paths, codes, bases, fillvalue="")
    typed = (Typed(path or exercise.file, re.sub("\r\n?", "\n", code), number(base)) for path, code, base in fields)
    return list({each.path: each for each in typed}.values())  # one request saves a file once


def keep_typed(exercise: Exercise) -> dict[str, str]:
    """Saves the form's files, and returns all of the editor's by path. Raises Stale on a conflict, after saving."""
    workspace, conflicts = Workspace(exercise), []
    files = workspace.files()
    codes = {path: each.code for path, each in files.items()}
    for path, code, base in typed_files(exercise):
        if path not in files:
            abort(422, f"This exercise has no file {path}. Copy your text, and reload the page.")
        codes[path] = code
        if base is not None and code != files[path].code:
            try:
                workspace.save(files[path], base, code)
            except Stale as conflict:
                conflicts.append(conflict)
    if conflicts:
        raise conflicts[0]
    return codes


def number(text: str) -> int | None:
    return int(text) if re.fullmatch("-?[0-9]{1,9}", text) else None


def to_workbench(exercise: Exercise, **more: Any) -> Response:
    return redirect(url_for("student.workbench", exercise_id=exercise.id, **more), 303)


@routes.post("/exercises/<exercise_id>/draft")
@allow(STUDENT)
def save(exercise_id: str) -> Response:
    keep_typed(exercise := visible_exercise(exercise_id))
    return to_workbench(exercise, done="draft")


@routes.post("/exercises/<exercise_id>/versions")
@allow(STUDENT)
def autosave(exercise_id: str) -> dict[str, int]:
    workspace = Workspace(exercise := visible_exercise(exercise_id))
    files = workspace.files()
    match typed_files(exercise):
        case [Typed(path, code, int(base))] if path in files:
            origin: Origin = "starter" if "anew" in request.form else "typed"
            return {"version": workspace.save(files[path], base, code, origin)}
    abort(422, "That is not one of this exercise's files. Copy your text, and reload the page.")


@routes.get("/exercises/<exercise_id>/versions")
@allow(STUDENT)
def earlier(exercise_id: str) -> str:
    workspace = Workspace(exercise := visible_exercise(exercise_id))
    files, before, is_all = workspace.files(), number(request.args.get("before", "")), "all" in request.args
    with site().book.reading() as db:
        outlines = [each for each in workspace.drafts.outlines(db) if each.path in files]
        ids = [each.id for each in (outlines if is_all else milestones(outlines)) if not before or each.id < before]
        versions = workspace.drafts.load(db, ids[:PAGE])
    return render_template(
        "earlier_drafts.html",
        exercise=exercise,
        files=files,
        versions=versions,
        is_all=is_all,
        has_more=len(ids) > PAGE,
    )


@routes.post("/exercises/<exercise_id>/restore")
@allow(STUDENT)
def restore(exercise_id: str) -> Response:
    """Brings an earlier version, or an attempt's code, into the editor."""
    workspace = Workspace(exercise := visible_exercise(exercise_id))
    if attempt_id := number(request.form.get("attempt", "")):
        workspace.take(attempt_at(exercise, attempt_id).source or abort(422, "That attempt holds no code."), "restored")
        return to_workbench(exercise, attempt=attempt_id, done="restored")
    with site().book.reading() as db:
        versions = workspace.drafts.load(db, [number(request.form.get("version", "")) or 0])
    if not versions:
        abort(422, "You have no such draft of this exercise.")
    workspace.replace({versions[0].path: versions[0].code}, "restored")
    return to_workbench(exercise, done="restored")


@routes.app_errorhandler(Stale)
def show_both(conflict: Stale) -> ResponseReturnValue:
    return render_template("conflict.html", exercise=conflict.exercise, newer=conflict.newer, code=conflict.code), 409
