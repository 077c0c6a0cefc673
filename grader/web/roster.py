"""Keeping the roster right: an import and its preview, and correcting, merging, dropping and restoring a student."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from grader.lms.roster import RosterSheet, open_roster
from grader.model.errors import UserError
from grader.term.roster_preview import RosterPreview
from grader.web import previews
from grader.web.accounts import INSTRUCTOR
from grader.web.people import student_or_404
from grader.web.repeated_forms import once
from grader.web.roles import allow
from grader.web.sheets import uploaded_sheet
from grader.web.site import site

routes = Blueprint("roster", __name__, url_prefix="/staff")

CORRECTABLE = ("email", "student-id", "login")

_imports = previews.Previews[tuple[RosterSheet, RosterPreview]]("roster")


@routes.post("/students")
@allow(INSTRUCTOR)
def upload() -> Response:
    with uploaded_sheet() as path:
        return to_preview(open_roster(path))


def to_preview(sheet: RosterSheet) -> Response:
    _imports.keep((sheet, site().term.roster.preview(sheet.people)))
    return redirect(url_for("roster.preview"), 303)


@routes.get("/roster")
@allow(INSTRUCTOR)
def preview() -> Response | str:
    if not (kept := _imports.latest()):
        return redirect(url_for("people.roster"))
    token, (sheet, found) = kept
    return render_template("roster_preview.html", token=token, sheet=sheet, preview=found)


@routes.post("/roster")
@allow(INSTRUCTOR)
@once
def take() -> Response:
    sheet, seen = _imports.agreed()
    same, drop, restore = (request.form.getlist(name, int) for name in ("same", "drop", "restore"))
    drop = [each.id for each in seen.gone if each.id in drop or "drop-all" in request.form]
    site().term.roster.take(sheet.people, seen, same, drop, restore)
    _imports.forget()
    return redirect(url_for("people.roster", done="roster"), 303)


@routes.post("/students/<id:student_id>/details")
@allow(INSTRUCTOR)
@once
def correct(student_id: int) -> Response:
    ids = {kind: request.form[kind] for kind in CORRECTABLE if kind in request.form}
    site().term.roster.correct(student_or_404(student_id).id, request.form.get("name"), ids)
    return _back(student_id, "corrected")


@routes.post("/students/<id:student_id>/drop")
@allow(INSTRUCTOR)
@once
def drop(student_id: int) -> Response:
    site().term.roster.drop(student_or_404(student_id).id)
    return _back(student_id, "dropped")


@routes.post("/students/<id:student_id>/restore")
@allow(INSTRUCTOR)
@once
def restore(student_id: int) -> Response:
    site().term.roster.restore(student_or_404(student_id).id)
    return _back(student_id, "enrolled")


@routes.get("/students/<id:student_id>/merge")
@allow(INSTRUCTOR)
def merge_page(student_id: int) -> str:
    """Asks who the double is, and then whether to go on."""
    student = student_or_404(student_id)
    if (double_id := request.args.get("double", type=_student_id)) is None:
        others = [each for each in site().term.roster.everyone() if each.id != student.id]
        return render_template("merge.html", student=student, others=others, double=None)
    double = student_or_404(double_id)
    moves = site().term.roster.merge(student.id, double.id, apply=False)
    return render_template("merge.html", student=student, double=double, moves=moves)


@routes.post("/students/<id:student_id>/merge")
@allow(INSTRUCTOR)
@once
def merge(student_id: int) -> Response:
    if (double_id := request.form.get("double", type=_student_id)) is None:
        raise UserError("Choose the student to merge into this one.")
    site().term.roster.merge(student_or_404(student_id).id, student_or_404(double_id).id, apply=True)
    return _back(student_id, "merged")


def _student_id(text: str) -> int:
    return number if 0 < (number := int(text)) < 10**9 else abort(404)


def _back(student_id: int, done: str) -> Response:
    return redirect(url_for("marks.student", student_id=student_id, done=done), 303)
