"""For staff: one student's marks, the decisions that change them, and the files that carry them away."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from grader.batch import term
from grader.course.policy import read_moment
from grader.gradebook import decisions
from grader.gradebook.marks import marks_of, records_of
from grader.model.errors import UserError
from grader.web import accounts, desk
from grader.web.accounts import INSTRUCTOR, STAFF
from grader.web.people import student_or_404
from grader.web.roles import allow
from grader.web.sheets import as_csv, uploaded_sheet
from grader.web.site import exercises_of, me, site

routes = Blueprint("marks", __name__, url_prefix="/staff")


@routes.get("/students/<id:student_id>")
@allow(*STAFF)
def student(student_id: int) -> str:
    with site().book.reading() as db:
        found = student_or_404(db, student_id)
        record = records_of(db, [found.id])[found.id]
        decided = [*decisions.overrides_of(db, [found.id]), *decisions.extensions_of(db, [found.id])]
        theirs, commented = accounts.of_students(db).get(found.id, []), desk.commented(db, found.id)
    return render_template(
        "student.html",
        student=found,
        record=record,
        marks=marks_of(site().course.spec, record),
        decided=sorted(decided, key=lambda each: each.made_at, reverse=True),
        accounts=theirs,
        commented=commented,
    )


@routes.post("/students/<id:student_id>/extensions")
@allow(INSTRUCTOR)
def extend(student_id: int) -> Response:
    course, form = site().course, request.form
    assignment = course.assignment(form.get("assignment", ""))
    try:
        due = course.spec.policy.in_utc(read_moment(form.get("due", "")))
        course.spec.policy.shown(due)
    except (ValueError, OverflowError) as error:
        raise UserError("Give the new deadline as a date and a time, such as 2030-01-15 23:59.") from error
    with site().book.writing() as db:
        decisions.extend(db, student_or_404(db, student_id).id, assignment.id, due, me().name, form.get("why", ""))
    return redirect(url_for(".student", student_id=student_id, done="extension"), 303)


@routes.post("/students/<id:student_id>/overrides")
@allow(INSTRUCTOR)
def override(student_id: int) -> Response:
    form = request.form
    (exercise,) = site().course.select([form.get("exercise", "")])
    try:
        score = float(form["score"]) if form.get("score", "").strip() else None
    except ValueError as error:
        raise UserError("Give the mark as a number such as 4.5, or leave it empty to lift an override.") from error
    with site().book.writing() as db:
        decisions.override(db, student_or_404(db, student_id).id, exercise, score, me().name, form.get("why", ""))
    return redirect(url_for(".student", student_id=student_id, done="override"), 303)


@routes.get("/marks")
@allow(*STAFF)
def page() -> str:
    return render_template("marks.html")


@routes.get("/grades.csv")
@allow(*STAFF)
def grades() -> Response:
    book, course = site().book, site().course
    exercises = course.select((), request.args.get("assignment") or None) or term.exercises_marked(book, course)
    data = as_csv(term.grade_rows(book, course, exercises))
    return Response(data, mimetype="text/csv", headers={"Content-Disposition": "attachment; filename=grades.csv"})


@routes.post("/lms")
@allow(INSTRUCTOR)
def fill_export() -> str:
    exercises = exercises_of(request.form.get("assignment"))
    column = request.form.get("column", "").strip() or None
    with uploaded_sheet() as path:
        try:
            filled = term.filled_export(site().book, site().course, exercises, path, column, None)
        except UserError as error:
            raise UserError(str(error).replace("with --column", "under Column")) from error
    return render_template("filled.html", filled=filled, name=path.name)
