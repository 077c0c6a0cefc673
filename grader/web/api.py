"""What `grader submit` calls. These routes and their fields are public: add to them, and change none."""

import contextlib
from concurrent.futures import Future

import msgspec
from flask import Blueprint, request
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from grader.model.errors import UserError
from grader.web.accounts import STUDENT
from grader.web.attempts import ShownAttempt, open_attempt
from grader.web.intake import hand_in, uploaded
from grader.web.roles import allow
from grader.web.site import exercises_of, me, site, visible_exercise
from grader.web.workspace import Workspace

routes = Blueprint("api", __name__, url_prefix="/api/v1")


@routes.get("/course")
@allow(STUDENT)
def course() -> Response:
    exercises = map(site().course.exercise, exercises_of(None))
    listed = [
        {"id": each.id, "title": each.title, "file": each.file, "layout": site().course.layout(each.id)}
        | {"variant": site().term.variants.give(me().student_id, each.id) or None}
        for each in exercises
    ]
    return as_json({"title": site().course.spec.title, "student": me().name, "exercises": listed})


@routes.post("/exercises/<exercise_id>/attempts")
@allow(STUDENT)
def submit(exercise_id: str) -> Response:
    exercise = visible_exercise(exercise_id)
    source = uploaded(exercise, [(request.args.get("name", ""), request.get_data())])
    submission, _ = hand_in(exercise, source)
    # The editor is to open with this code. If that fails, the attempt still stands, and must get its receipt.
    with contextlib.suppress(UserError, HTTPException):
        if (workspace := Workspace(exercise)).has_drafts():
            workspace.take(source, "terminal")
    return _receipt(open_attempt(submission.id, wait=False))


@routes.get("/attempts/<id:submission_id>")
@allow(STUDENT)
def attempt(submission_id: int) -> Response:
    found = open_attempt(submission_id)
    if search := _awaited_search(found):
        site().background.wait_for(search)
        found = open_attempt(submission_id, wait=False)
    return _receipt(found)


def as_json(value: object) -> Response:
    return Response(msgspec.json.encode(value), mimetype="application/json")


def _awaited_search(attempt: ShownAttempt) -> Future[None] | None:
    """The search for the faulty line, if the report should wait for it.

    A client stops asking once it has a report, so a quiet site holds the report back until the line is found.
    """
    return site().background.prompt_search(attempt.submission.id) if attempt.is_locating else None


def _receipt(attempt: ShownAttempt) -> Response:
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
            "report": None if _awaited_search(attempt) else attempt.report,
            "held": attempt.held,
            "loading": (ran := attempt.loading) and {"error": ran.error, "place": ran.place, "notes": ran.notes},
            "ask_again_in": site().background.pause(),
        }
    )
