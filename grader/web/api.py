"""What `grader submit` calls. These routes and their fields are public: add to them, and change none."""

import msgspec
from flask import Blueprint, request
from werkzeug import Response

from grader.web.accounts import STUDENT
from grader.web.attempts import Attempt, open_attempt
from grader.web.intake import hand_in
from grader.web.roles import allow
from grader.web.site import exercises_of, me, site, visible_exercise

routes = Blueprint("api", __name__, url_prefix="/api/v1")


@routes.get("/course")
@allow(STUDENT)
def course() -> Response:
    exercises = map(site().course.exercise, exercises_of(None))
    listed = [
        {"id": each.id, "title": each.title, "file": each.file, "layout": site().course.layout(each.id)}
        for each in exercises
    ]
    return as_json({"title": site().course.spec.title, "student": me().name, "exercises": listed})


@routes.post("/exercises/<exercise_id>/attempts")
@allow(STUDENT)
def submit(exercise_id: str) -> Response:
    submission = hand_in(visible_exercise(exercise_id), [(request.args.get("name", ""), request.get_data())])
    return _receipt(open_attempt(submission.id, wait=False))


@routes.get("/attempts/<id:submission_id>")
@allow(STUDENT)
def attempt(submission_id: int) -> Response:
    return _receipt(open_attempt(submission_id))


def as_json(value: object) -> Response:
    return Response(msgspec.json.encode(value), mimetype="application/json")


def _receipt(attempt: Attempt) -> Response:
    submission = attempt.submission
    unit = site().schedule.unit_of[submission.exercise]
    return as_json(
        {
            "id": submission.id,
            "exercise": submission.exercise,
            "attempt": attempt.number,
            "max_attempts": unit.assignment.attempts,
            "received_at": submission.submitted_at
            and submission.submitted_at.astimezone(site().course.spec.policy.zone),
            "days_late": attempt.days_late,
            "report": attempt.report,
            "ask_again_in": site().marker.pause(),
        }
    )
