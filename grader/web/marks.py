"""For staff: one student's marks, the decisions that change them, and the files that carry them away."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from grader.gradebook import decisions
from grader.gradebook.decisions import Extension, ExtraTime, Override
from grader.model.errors import UserError
from grader.term import AboveMaximum, exports
from grader.term.staff_input import LIFT
from grader.web import accounts, comments, marks_page
from grader.web.accounts import INSTRUCTOR, STAFF
from grader.web.people import student_or_404
from grader.web.repeated_forms import once
from grader.web.roles import allow
from grader.web.sheets import as_csv, uploaded_sheet
from grader.web.site import me, parts_of, site

routes = Blueprint("marks", __name__, url_prefix="/staff")
routes.get("/marks")(marks_page.page)


@routes.get("/students/<id:student_id>")
@allow(*STAFF)
def student(student_id: int) -> str:
    found = student_or_404(student_id)
    with site().book.reading() as db:
        decided: list[Override | Extension | ExtraTime]
        decided = [*decisions.overrides_of(db, [found.id]), *decisions.extensions_of(db, [found.id])]
        decided += decisions.extra_time_of(db, [found.id])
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
        groups=[
            (site().term.groups.title(g.scope), g, whom) for g, whom in site().term.groups.members(found.id).items()
        ],
        is_misaddressed=accounts.is_misaddressed(theirs, found),
    )


@routes.post("/students/<id:student_id>/extensions")
@allow(INSTRUCTOR)
@once
def extend(student_id: int) -> Response:
    student, (assignment, due, why) = student_or_404(student_id), _fields("assignment", "due", "why")
    deadline = site().term.extend(student.id, assignment, LIFT if "lift" in request.form else due, me().name, why)
    return redirect(
        url_for(".student", student_id=student_id, done="extension" if deadline else "extension-lifted"), 303
    )


@routes.post("/students/<id:student_id>/overrides")
@allow(INSTRUCTOR)
@once
def override(student_id: int) -> Response | str:
    student, (exercise, mark, why) = student_or_404(student_id), _fields("exercise", "score", "why")
    mark = LIFT if "lift" in request.form else mark
    try:
        score = site().term.override(student.id, exercise, mark, me().name, why, bonus="bonus" in request.form)
    except AboveMaximum as doubt:
        return render_template("bonus.html", student=student, doubt=str(doubt), exercise=exercise, mark=mark, why=why)
    return redirect(
        url_for(".student", student_id=student_id, done="override-lifted" if score is None else "override"), 303
    )


@routes.get("/grades.csv")
@allow(*STAFF)
def grades() -> Response:
    data = as_csv(exports.grade_rows(site().term, site().term.parts((), request.args.get("assignment"))))
    return Response(data, mimetype="text/csv", headers={"Content-Disposition": "attachment; filename=grades.csv"})


@routes.post("/lms")
@allow(INSTRUCTOR)
def fill_export() -> str:
    if not (chosen := request.form.get("assignment")):
        raise UserError("Choose the assignment whose total goes in the column.")
    exercises = parts_of(None if chosen == "*" else chosen)
    column = request.form.get("column", "").strip() or None
    with uploaded_sheet() as path:
        try:
            filled = exports.filled_export(site().term, exercises, path, column, None)
        except UserError as error:
            raise UserError(str(error).replace("with --column", "under Column")) from error
    return render_template("filled.html", filled=filled, name=path.name)


def _fields(*names: str) -> list[str]:
    return [request.form.get(name, "") for name in names]
