"""A student starts a timed assignment and watches its clock. Staff release results and grant extra time."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from grader.gradebook.tables import now
from grader.term.exams import Closed
from grader.term.sitting import Sitting
from grader.term.staff_input import LIFT
from grader.web.accounts import INSTRUCTOR, STAFF, STUDENT
from grader.web.people import student_or_404
from grader.web.repeated_forms import once
from grader.web.roles import allow
from grader.web.site import me, my_sittings, site

routes = Blueprint("exams", __name__)


@routes.post("/assignments/<assignment_id>/start")
@allow(STUDENT)
def start(assignment_id: str) -> Response:
    _timed(assignment_id)
    try:
        site().term.exams.start(me().student_id, assignment_id)
    except Closed as refusal:
        abort(409, str(refusal))
    return redirect(url_for("student.home", _anchor=f"assignment-{assignment_id}"), 303)


@routes.get("/assignments/<assignment_id>/clock")
@allow(STUDENT)
def clock(assignment_id: str) -> dict[str, object]:
    sitting = _timed(assignment_id)
    ends_at = sitting.started_at and sitting.ends_at
    return {"seconds": seconds_left(sitting), "ends_at": ends_at and site().term.policy.shown(ends_at)}


@routes.get("/staff/exams")
@allow(*STAFF)
def page() -> str:
    return render_template("exams.html", exams=site().term.exams.overview())


@routes.post("/staff/exams/<assignment_id>/<any(release, hide):action>")
@allow(INSTRUCTOR)
@once
def release(assignment_id: str, action: str) -> Response:
    site().term.exams.release(assignment_id, action == "release", me().name, request.form.get("why", ""))
    return redirect(url_for(".page", done=f"results-{action}"), 303)


@routes.post("/staff/students/<id:student_id>/extra-time")
@allow(INSTRUCTOR)
@once
def grant_extra_time(student_id: int) -> Response:
    student, form = student_or_404(student_id), request.form
    minutes = LIFT if "lift" in form else form.get("minutes", "")
    extra = site().term.exams.grant_extra_time(
        student.id, form.get("assignment", ""), minutes, me().name, form.get("why", "")
    )
    done = "extra-time" if extra else "extra-time-lifted"
    return redirect(url_for("marks.student", student_id=student_id, done=done), 303)


def seconds_left(sitting: Sitting) -> float:
    """On a clock that is running, and otherwise 0."""
    return max(0.0, (sitting.ends_at - now()).total_seconds()) if sitting.started_at and sitting.ends_at else 0.0


def _timed(assignment_id: str) -> Sitting:
    sitting = my_sittings().get(assignment_id)
    return sitting if sitting and sitting.minutes else abort(404)
