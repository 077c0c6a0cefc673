"""For staff: one student's marks, the decisions that change them, and the files that carry them away."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from grader.gradebook import decisions
from grader.model.errors import UserError
from grader.term import exports
from grader.web import accounts, comments
from grader.web.accounts import INSTRUCTOR, STAFF
from grader.web.people import student_or_404
from grader.web.roles import allow
from grader.web.sheets import as_csv, uploaded_sheet
from grader.web.site import exercises_of, me, site

routes = Blueprint("marks", __name__, url_prefix="/staff")


@routes.get("/students/<id:student_id>")
@allow(*STAFF)
def student(student_id: int) -> str:
    found = student_or_404(student_id)
    with site().book.reading() as db:
        decided = [*decisions.overrides_of(db, [found.id]), *decisions.extensions_of(db, [found.id])]
        theirs, commented = accounts.of_students(db).get(found.id, []), comments.commented(db, found.id)
    record = site().term.record(found.id)
    return render_template(
        "student.html",
        student=found,
        record=record,
        marks=site().term.marks(record),
        decided=sorted(decided, key=lambda each: each.made_at, reverse=True),
        accounts=theirs,
        commented=commented,
    )


@routes.post("/students/<id:student_id>/extensions")
@allow(INSTRUCTOR)
def extend(student_id: int) -> Response:
    form = request.form
    site().term.extend(
        student_or_404(student_id).id, form.get("assignment", ""), form.get("due", ""), me().name, form.get("why", "")
    )
    return redirect(url_for(".student", student_id=student_id, done="extension"), 303)


@routes.post("/students/<id:student_id>/overrides")
@allow(INSTRUCTOR)
def override(student_id: int) -> Response:
    form = request.form
    site().term.override(
        student_or_404(student_id).id, form.get("exercise", ""), form.get("score", ""), me().name, form.get("why", "")
    )
    return redirect(url_for(".student", student_id=student_id, done="override"), 303)


@routes.get("/marks")
@allow(*STAFF)
def page() -> str:
    return render_template("marks.html")


@routes.get("/grades.csv")
@allow(*STAFF)
def grades() -> Response:
    data = as_csv(exports.grade_rows(site().term, site().term.exercises((), request.args.get("assignment"))))
    return Response(data, mimetype="text/csv", headers={"Content-Disposition": "attachment; filename=grades.csv"})


@routes.post("/lms")
@allow(INSTRUCTOR)
def fill_export() -> str:
    exercises = exercises_of(request.form.get("assignment"))
    column = request.form.get("column", "").strip() or None
    with uploaded_sheet() as path:
        try:
            filled = exports.filled_export(site().term, exercises, path, column, None)
        except UserError as error:
            raise UserError(str(error).replace("with --column", "under Column")) from error
    return render_template("filled.html", filled=filled, name=path.name)
