"""The page on which a student answers a question in words, and reads the mark once it is released."""

import re

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from grader.course.schema import Question
from grader.gradebook import submissions
from grader.gradebook.tables import now
from grader.model.source import Part, Source
from grader.submission.written_answers import MAX_WRITTEN
from grader.term.cost import cost_of_writing
from grader.term.marks import Mark, as_released
from grader.web import intake
from grader.web.accounts import STAFF, STUDENT
from grader.web.drafts import Drafts, milestones
from grader.web.editing import number
from grader.web.roles import allow
from grader.web.site import is_open_to_me, me, site
from grader.web.workspace import check_room

EARLIER = 10  # drafts and answers shown
_STALE = "Your draft was changed elsewhere, and that text is under Earlier texts. To use the one here, press again."

routes = Blueprint("writing", __name__, url_prefix="/questions")


@routes.get("/<question_id>")
@allow(STUDENT, *STAFF)
def page(question_id: str) -> str:
    return _page(_visible(question_id))


@routes.post("/<question_id>/draft")
@allow(STUDENT)
def save(question_id: str) -> ResponseReturnValue:
    question, text = _written(question_id), _typed()
    version = _keep(question, text)
    if "script" in request.form:
        return {"version": version}
    return _back(question, "draft") if version else _refusal(question, text, _STALE, 409)


@routes.post("/<question_id>")
@allow(STUDENT)
def hand_in(question_id: str) -> Response:
    question, text = _written(question_id), _typed()
    if len(text) > MAX_WRITTEN:
        return _refusal(question, text, f"An answer has at most {MAX_WRITTEN:,} characters.", 422)
    if not text.strip():
        return _refusal(question, text, "The answer is empty.", 422)
    is_stale = not _keep(question, text)
    cost = cost_of_writing(site().term, site().term.record_as_seen(me().student_id), question, intake.received_at())

    def ask_first() -> None:
        if is_stale:
            abort(409, _STALE)
        if cost.is_risky and request.form.get("agreed") != str(cost.days_late):
            abort(409, "It is late, and would lower a mark: see below. To go on, press Hand in once more.")

    try:
        _, is_repeat = intake.hand_in(question, Source(question.path, (Part(text),)), ask_first)
    except HTTPException as error:
        return _refusal(
            question, text, error.description or "", error.code or 409, None if is_stale else cost.days_late
        )
    return _back(question, "written-again" if is_repeat else "written")


def _visible(question_id: str) -> Question:
    if question_id not in site().course.questions or not (me().is_staff or is_open_to_me(question_id)):
        abort(404)
    return site().course.questions[question_id]


def _written(question_id: str) -> Question:
    return abort(404) if (question := _visible(question_id)).code else question


def _typed() -> str:
    return re.sub("\r\n?", "\n", request.form.get("text", ""))


def _drafts(question: Question) -> Drafts:
    return Drafts(me().id, {question.id: question.path})


def _keep(question: Question, text: str) -> int | None:
    """Saves the text, and returns its version. If the page had not seen the newest, sets it aside and returns None."""
    check_room(text)
    drafts, base = _drafts(question), number(request.form.get("base", "")) or 0
    with site().book.writing() as db:
        newest = drafts.newest(db).get(question.path)
        if newest and newest.code == text:
            return newest.id
        if not newest or newest.id == base:
            return drafts.add(db, question.id, question.path, text, "typed")
        if not drafts.holds(db, question.path, text, since=base):
            drafts.add(db, question.id, question.path, text, "set-aside")
    return None


def _back(question: Question, done: str) -> Response:
    return redirect(url_for(".page", question_id=question.id, done=done), 303)


def _refusal(question: Question, text: str, reason: str, status: int, agreed: int | None = None) -> Response:
    return Response(_page(question, text, reason, agreed), status, mimetype="text/html")


def _page(question: Question, typed: str | None = None, refusal: str = "", agreed: int | None = None) -> str:
    term, drafts = site().term, _drafts(question)
    record = term.record_as_seen(me().student_id)
    mark = as_released(term.marks(record)).get(question.id, Mark())
    attempts = record.attempts.get(question.id, [])[: -EARLIER - 1 : -1]
    with site().book.reading() as db:
        answers, draft = (
            submissions.answers_of(db, [each.id for each in attempts]),
            drafts.newest(db).get(question.path),
        )
        versions = drafts.load(db, [each.id for each in milestones(drafts.outlines(db))[:EARLIER]])
    texts = {
        each: "\n\n".join(part.text for part in answer.parts) if isinstance(answer, Source) else f"[{answer.reason}]"
        for each, answer in answers.items()
    }
    handed_in = texts[attempts[0].id] if attempts else ""
    text = typed if typed is not None else draft.code if draft else handed_in
    shown = {*texts.values(), "" if mark.is_final else text}
    earlier = [(each.submitted_at, "Handed in", texts[each.id]) for each in attempts[1:]]
    earlier += [(each.saved_at, "Draft", each.code) for each in versions if each.code not in shown]
    return render_template(
        "writing.html",
        question=question,
        rubric=record.rubrics[question.id],
        unit=site().schedule.unit_of[question.id],
        record=record,
        group=term.groups.of(me().student_id).get(question.answered_by),
        mark=mark,
        cost=None if question.code else cost_of_writing(term, record, question, now()),
        text=text,
        base=draft.id if draft else 0,
        handed_in=handed_in,
        earlier=earlier,
        refusal=refusal,
        agreed=agreed,
        most=MAX_WRITTEN,
    )
