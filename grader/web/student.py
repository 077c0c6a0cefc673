"""The assignments, and the page on which an exercise is worked. Staff may read both."""

import re
from functools import cache
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from markupsafe import Markup
from werkzeug import Response

from grader.model.exercise import Exercise, as_script_name
from grader.reports.prompt import to_html
from grader.submission.answers import own_files_imported
from grader.submission.files import MB
from grader.submission.reading import MAX_CODE
from grader.term.marks import Mark
from grader.web import comments, drafts
from grader.web.accounts import STAFF, STUDENT
from grader.web.attempts import open_attempt
from grader.web.intake import hand_in
from grader.web.roles import allow
from grader.web.site import me, site, visible_exercise

routes = Blueprint("student", __name__)


@routes.get("/")
@allow(STUDENT, *STAFF)
def home() -> str:
    record = site().term.record(me().student_id)
    with site().book.reading() as db:
        commented = comments.commented(db, me().student_id)
    return render_template("home.html", record=record, marks=site().term.marks(record), commented=commented)


@routes.get("/exercises/<exercise_id>")
@allow(STUDENT, *STAFF)
def workbench(exercise_id: str) -> str:
    """The draft and the latest feedback; or, with ?attempt=, that attempt's code and feedback."""
    exercise = visible_exercise(exercise_id)
    wanted = request.args.get("attempt", "")
    attempt = open_attempt(int(wanted)) if re.fullmatch("[0-9]{1,9}", wanted) else None
    if wanted and not (attempt and attempt.submission.exercise == exercise.id):
        abort(404)
    record = site().term.record(me().student_id)
    with site().book.reading() as db:
        commented = comments.commented(db, me().student_id)
        draft, taken = drafts.draft(db, me().id, exercise.id), drafts.hints_taken(db, me().id, exercise.id)
    history = record.attempts.get(exercise.id, [])
    attempt = attempt or (open_attempt(history[-1].id, wait=False) if history else None)
    graded_code, marks = attempt.as_script() if attempt else (exercise.starter, [])
    following = site().course.ids[site().course.ids.index(exercise.id) + 1 :]
    return render_template(
        "workbench.html",
        exercise=exercise,
        prompt=_prompt(exercise.prompt),
        imported=own_files_imported(site().course.recipe(exercise.id).source, site().course.layout(exercise.id)),
        unit=site().schedule.unit_of[exercise.id],
        record=record,
        mark=site().term.marks(record).get(exercise.id, Mark()),
        history=history,
        commented=commented,
        attempt=attempt,
        code=graded_code if wanted or draft is None else draft,
        graded_code=graded_code,
        marks=marks,
        pause=site().marker.pause(),
        hints=exercise.hints if me().is_staff else exercise.hints[:taken],
        following=next(map(site().course.exercise, filter(site().schedule.is_open, following)), None),
    )


@routes.post("/exercises/<exercise_id>/attempts")
@allow(STUDENT)
def submit(exercise_id: str) -> Response:
    exercise = visible_exercise(exercise_id)
    if uploads := [(each.filename or "", each.read()) for each in request.files.getlist("file") if each]:
        submission = hand_in(exercise, uploads)
    elif "code" in request.form:
        try:
            submission = hand_in(exercise, [(as_script_name(exercise.file), request.form["code"].encode())])
        finally:  # a refusal must not cost what was typed
            _keep_draft(exercise)
    else:
        abort(422, "Choose a file first. No attempt was used.")
    return _back(exercise, attempt=submission.id, _anchor="feedback")


@routes.post("/exercises/<exercise_id>/draft")
@allow(STUDENT)
def save_draft(exercise_id: str) -> Response:
    _keep_draft(exercise := visible_exercise(exercise_id))
    return Response(status=204) if "quietly" in request.form else _back(exercise, done="draft")


@routes.post("/exercises/<exercise_id>/hints")
@allow(STUDENT)
def take_hint(exercise_id: str) -> Response:
    _keep_draft(exercise := visible_exercise(exercise_id))
    with site().book.writing() as db:
        drafts.take_hint(db, me().id, exercise.id, len(exercise.hints))
    return _back(exercise, _anchor="hints")


def _keep_draft(exercise: Exercise) -> None:
    if "code" not in request.form:
        return
    if len((code := request.form["code"].replace("\r\n", "\n")).encode()) > MAX_CODE:
        abort(422, f"The code is larger than the limit of {MAX_CODE // MB} MB, so it was not saved.")
    with site().book.writing() as db:
        drafts.save_draft(db, me().id, exercise.id, code)


def _back(exercise: Exercise, **more: Any) -> Response:
    return redirect(url_for(".workbench", exercise_id=exercise.id, **more), 303)


@cache
def _prompt(markdown: str) -> Markup:
    """Less its title, which the page has already. A formula that scrolls must be within the keyboard's reach."""
    html = re.sub(r"\A<h1>.*?</h1>", "", to_html(markdown))
    return Markup(html.replace('<div class="math block">', '<div class="math block" tabindex="0">'))
