"""The assignments, and the page on which an exercise is worked. Staff may read both."""

import re
from functools import lru_cache, partial
from typing import Any

from flask import Blueprint, abort, g, make_response, render_template, request
from markupsafe import Markup
from werkzeug import Response

from grader.gradebook.tables import now
from grader.model.exercise import Exercise
from grader.model.source import Source
from grader.model.variants import level_of, named_in
from grader.reports.prompt import to_html
from grader.term.cost import attempts_left, cost_of, slip_days_left
from grader.term.marks import Record, as_released
from grader.web import comments, feedback, hints, intake
from grader.web.accounts import STAFF, STUDENT
from grader.web.attempts import attempt_at, open_attempt
from grader.web.editing import keep_typed, number, to_workbench, typed_files
from grader.web.roles import allow
from grader.web.site import held_from_me, is_open_to_me, me, practice_levels, site, visible_exercise
from grader.web.trials import Kind, Trial
from grader.web.workspace import Workspace

routes = Blueprint("student", __name__)


@routes.get("/")
@allow(STUDENT, *STAFF)
def home() -> str:
    term = site().term
    marks = as_released(term.marks(record := term.record_as_seen(me().student_id)))
    return render_template(
        "home.html",
        record=record,
        marks=marks,
        commented=_commented(record),
        practised=list(filter(practice_levels, site().course.ids)),
        groups=term.groups.of(me().student_id),
        slip_days_left=slip_days_left(term, marks),
        attempts_left=partial(attempts_left, term, record),
    )


@routes.get("/exercises/<exercise_id>")
@allow(STUDENT, *STAFF)
def workbench(exercise_id: str) -> str:
    """The drafts, with the feedback on the last attempt, or on the one that ?attempt= or ?trial= names."""
    exercise, course = visible_exercise(exercise_id), site().course
    result = _result(exercise)  # first, since it may wait for a mark
    record, workspace = site().term.record_as_seen(me().student_id), Workspace(exercise)
    with site().book.reading() as db:
        taken = hints.taken(db, me().id, exercise.id)
    following = filter(is_open_to_me, course.ids[course.ids.index(exercise.id) + 1 :])
    files = workspace.files()
    return render_template(
        "workbench.html",
        exercise=exercise,
        prompt=_prompt(exercise.prompt),
        unit=site().schedule.unit_of[exercise.id],
        record=record,
        group=site().term.groups.of(me().student_id).get(exercise.id),
        cost=cost_of(site().term, record, exercise.id, now()),
        history=[] if g.problem else record.attempts.get(exercise.id, []),
        commented=_commented(record),
        files=files,
        level=level_of(g.problem, course.levels(exercise.id)) if g.problem else None,
        draft_variant=named_in(files[exercise.file].code, exercise.id),
        starters=workspace.starters,
        sharing=workspace.sharing_its_file(),
        pause=site().background.pause(),
        hints=exercise.hints if me().is_staff else exercise.hints[:taken],
        following=next(map(course.exercise, following), None),
        **result,
    )


@routes.post("/exercises/<exercise_id>/attempts")
@allow(STUDENT)
def submit(exercise_id: str) -> Response:
    source = _work(exercise := visible_exercise(exercise_id))
    record = site().term.record_as_seen(me().student_id)
    submission, is_repeat = intake.hand_in(exercise, source, partial(_ask_first, exercise, source, record))
    return to_workbench(exercise, attempt=submission.id, done="repeat" if is_repeat else None, _anchor="feedback")


@routes.post("/exercises/<exercise_id>/<any(check, run):kind>")
@allow(STUDENT)
def try_out(exercise_id: str, kind: Kind) -> Response:
    source = _work(exercise := visible_exercise(exercise_id))
    if not site().schedule.unit_of[exercise.id].assignment.check_and_run:
        abort(403, "Check and Run are turned off for this assignment.")
    kind = "load" if kind == "check" and held_from_me(exercise.id) else kind
    site().trials.start(me().student_id, trial := Trial(kind, exercise, source))
    return to_workbench(exercise, trial=trial.id, _anchor="feedback")


@routes.post("/exercises/<exercise_id>/hints")
@allow(STUDENT)
def take_hint(exercise_id: str) -> Response:
    keep_typed(exercise := visible_exercise(exercise_id))
    with site().book.writing() as db:
        hints.take(db, me().id, exercise.id, len(exercise.hints))
    return to_workbench(exercise, _anchor="hints")


def _commented(record: Record) -> set[int]:
    """The attempts that have a comment, except in an exam whose feedback is held."""
    with site().book.reading() as db:
        commented = comments.commented(db, me().student_id)
    return commented - {each.id for part in record.held for each in record.attempts.get(part, ())}


def _result(exercise: Exercise) -> dict[str, Any]:
    """The attempt or the trial that the page shows, and its code."""
    attempt = trial = None
    if "trial" in request.args:
        trial = site().trials.find(me().student_id, exercise, request.args["trial"])
        if trial and trial.kind == "check" and held_from_me(exercise.id):  # from before the results were taken back
            trial = None
        if trial:
            site().background.wait_for(trial.jobs[0])
    elif "attempt" in request.args:
        attempt = attempt_at(exercise, number(request.args["attempt"]) or 0)
    elif not g.problem and (history := site().term.record_as_seen(me().student_id).attempts.get(exercise.id)):
        attempt = open_attempt(history[-1].id, wait=False)
    # Asked before the result is read: the other way round, a job could end in between and be missed.
    is_unfinished = trial.is_unfinished if trial else bool(attempt and attempt.is_unfinished)
    source, report = (either.source, either.report) if (either := attempt or trial) else (None, None)
    graded = feedback.for_editor(source, exercise, report) if source else {}
    return {"attempt": attempt, "trial": trial, "report": report, "graded": graded, "is_unfinished": is_unfinished}


def _work(exercise: Exercise) -> Source:
    """The files that were chosen, or else the editor's. What was typed is saved first, so no refusal costs it."""
    codes = keep_typed(exercise)
    if uploads := [(each.filename or "", each.read()) for each in request.files.getlist("file") if each]:
        return intake.uploaded(exercise, uploads)
    if "code" not in request.form:
        abort(422, "Choose a file first. No attempt was used.")
    return intake.typed(exercise, codes)


def _ask_first(exercise: Exercise, source: Source, record: Record) -> None:
    """Asks the student to confirm a costly attempt, unless they have already agreed to exactly this cost."""
    expected = 0.0 if exercise.id in record.held else site().trials.checked_score(me().student_id, exercise, source)
    cost = cost_of(site().term, record, exercise.id, intake.received_at(), expected)
    days_shown = number(request.form.get("days_late", ""))
    risks = cost.risks + (["later"] if days_shown is not None and cost.at_best.days_late > days_shown else [])
    terms = " ".join([*risks, str(cost.at_best.days_late), str(len(record.attempts.get(exercise.id, [])))])
    if risks and request.form.get("agreed") != terms:
        page = render_template(
            "question.html", exercise=exercise, cost=cost, risks=risks, terms=terms, typed=typed_files(exercise)
        )
        abort(make_response(page, 409))


@lru_cache(maxsize=1024)
def _prompt(markdown: str) -> Markup:
    """The prompt as HTML, without its title, which the page has already."""
    return Markup(re.sub(r"\A<h1>.*?</h1>", "", to_html(markdown)))
