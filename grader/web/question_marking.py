"""For staff: marking a question, answer by answer, and its rubric and release."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from grader.gradebook import students, submissions
from grader.gradebook.rubrics import Verdict
from grader.gradebook.submissions import Submission
from grader.model.errors import UserError
from grader.model.source import Source
from grader.term.questions import NewVerdict, Overtaken, uses
from grader.term.rubric import Rubric
from grader.term.staff_input import read_points
from grader.web.accounts import INSTRUCTOR, STAFF
from grader.web.repeated_forms import once
from grader.web.roles import allow
from grader.web.site import me, site

routes = Blueprint("marking", __name__, url_prefix="/staff/questions")


@routes.get("")
@allow(*STAFF)
def overview() -> str:
    questions = site().term.questions
    answers = questions.all_answers(site().course.questions)
    return render_template("marking_overview.html", answers=answers, rubrics=questions.rubrics())


@routes.get("/<question_id>")
@allow(*STAFF)
def question(question_id: str) -> str:
    rubric, questions = _rubric(question_id), site().term.questions
    answers = questions.answers(question_id)
    return render_template(
        "marking_question.html",
        rubric=rubric,
        answers=answers,
        uses=uses(answers),
        holders=questions.holders(question_id),
    )


@routes.post("/<question_id>/next")
@allow(*STAFF)
@once
def take_next(question_id: str) -> Response:
    return _next(_rubric(question_id), request.form.get("after", 0, int))


@routes.get("/<question_id>/<id:submission_id>")
@allow(*STAFF)
def answer(question_id: str, submission_id: int) -> str:
    return _page(rubric := _rubric(question_id), _submission(rubric, submission_id))


@routes.post("/<question_id>/<id:submission_id>/hold")
@allow(*STAFF)
def hold(question_id: str, submission_id: int) -> dict[str, str | None]:
    """Keeps the answer reserved while its page is open. The reply names anyone else who has reserved it."""
    holder = site().term.questions.hold(question_id, _submission(_rubric(question_id), submission_id).id, me().name)
    return {"other": None if holder == me().name else holder}


@routes.post("/<question_id>/<id:submission_id>")
@allow(*STAFF)
@once
def mark(question_id: str, submission_id: int) -> ResponseReturnValue:
    """Saves a verdict. If it is refused, the form is shown again as it was sent, so that no comment is lost."""
    submission, form = _submission(rubric := _rubric(question_id), submission_id), request.form
    verdict = Verdict(frozenset(form.getlist("item")), None, form.get("comment", ""))
    try:
        verdict = verdict._replace(extra=read_points(form.get("extra", "")))
        site().term.questions.mark(
            question_id, [NewVerdict(submission.id, verdict, form.get("seen", 0, int))], me().name
        )
    except UserError as error:
        if error.__cause__:  # the gradebook's own failure
            raise
        abort(
            Response(
                _page(rubric, submission, verdict, str(error)),
                409 if isinstance(error, Overtaken) else 422,
                mimetype="text/html",
            )
        )
    return _next(rubric, submission.id, saved=submission.id)


@routes.post("/<question_id>/rubric")
@allow(INSTRUCTOR)
@once
def edit(question_id: str) -> Response:
    form, questions = request.form, site().term.questions
    if "remove" in form:
        questions.remove(_rubric(question_id).question.id, form.get("item", ""), me().name)
        return redirect(url_for(".question", question_id=question_id, done="item-removed"), 303)
    points = read_points(form.get("points", ""))
    moved = questions.edit(_rubric(question_id).question.id, form.get("item"), form.get("says", ""), points, me().name)
    return redirect(url_for(".question", question_id=question_id, moved=moved), 303)


@routes.post("/<question_id>/<any(release, hide):action>")
@allow(INSTRUCTOR)
@once
def release(question_id: str, action: str) -> Response:
    site().term.questions.release([_rubric(question_id).question.id], action == "release")
    return redirect(url_for(".question", question_id=question_id, done=action), 303)


def _rubric(question_id: str) -> Rubric:
    return site().term.questions.rubric(question_id) if question_id in site().course.questions else abort(404)


def _submission(rubric: Rubric, submission_id: int) -> Submission:
    with site().book.reading() as db:
        found = submissions.get(db, submission_id)
    return found if found and found.exercise == rubric.question.answered_by else abort(404)


def _next(rubric: Rubric, after: int, saved: int | None = None) -> Response:
    question_id = rubric.question.id
    if taken := site().term.questions.take_next(question_id, me().name, after):
        return redirect(url_for(".answer", question_id=question_id, submission_id=taken, saved=saved), 303)
    return redirect(url_for(".question", question_id=question_id, saved=saved, finished=""), 303)


def _page(rubric: Rubric, submission: Submission, typed: Verdict | None = None, refusal: str = "") -> str:
    questions, question_id = site().term.questions, rubric.question.id
    answers = questions.answers(question_id)
    with site().book.reading() as db:
        work, author = submissions.answer_of(db, submission.id), students.get(db, submission.student_id)
    given, newest = questions.marks_on(question_id, submission)
    theirs = next((each for each in answers if author in each.students or each.submission == submission), None)
    if theirs and theirs.submission.id != submission.id and theirs.submission.content == submission.content:
        # This is a partner's copy of the answer that counts.
        abort(redirect(url_for(".answer", question_id=question_id, submission_id=theirs.submission.id)))
    return render_template(
        "marking_answer.html",
        rubric=rubric,
        submission=submission,
        source=work if isinstance(work, Source) else None,
        unreadable=None if isinstance(work, Source) else work,
        authors=theirs.students if theirs else [author],
        counting=theirs and theirs.submission,
        given=given,
        earlier=None if given else newest,
        verdict=typed or (given.verdict if given else Verdict()),
        holder=questions.holders(question_id).get(submission.id, me().name),
        answers=answers,
        refusal=refusal,
    )
