"""One attempt, as its student or the staff see it."""

from typing import NamedTuple

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from werkzeug import Response

from grader.course.schema import Hold
from grader.gradebook import results, students, submissions
from grader.gradebook.submissions import Submission
from grader.model.exercise import Exercise
from grader.model.report import Report
from grader.model.source import Source
from grader.running import Ran
from grader.term.held import attempt_as_seen
from grader.term.marks import Mark, days_late, due_for
from grader.web.accounts import STAFF, STUDENT
from grader.web.background_grading import has_faulty_line
from grader.web.comments import Comment, add_comment, comments_on
from grader.web.feedback import line_states, shown
from grader.web.repeated_forms import once
from grader.web.roles import allow
from grader.web.site import held_from_me, me, site, visible_exercise

routes = Blueprint("attempts", __name__)


class Attempt(NamedTuple):
    submission: Submission
    number: int  # among the student's attempts at the exercise; 0 if a later download replaced it
    days_late: int
    source: Source | None
    report: Report | None  # never with the staff's flags
    comments: list[Comment]
    mark: Mark  # for the exercise. It may rest on another attempt
    is_seeking: bool  # whether the report may yet gain its faulty line
    held: Hold | None  # from whoever is looking. Nothing above has any of it
    loading: Ran | None  # while anything is held, once it is known

    @property
    def is_unfinished(self) -> bool:
        awaits_report = self.report is None and self.held != "marks"
        return awaits_report or self.is_seeking or (self.held is not None and self.loading is None)

    def states(self, file: str, cell: int | None) -> dict[int, str]:
        return line_states(self.report, file, cell)


def permitted(submission_id: int) -> Submission:
    """The submission as this visitor may see it. Another student's gives 404, and an exam's lacks what is held."""
    with site().book.reading() as db:
        submission = submissions.get(db, submission_id)
    if submission is None or not (me().is_staff or site().term.may_see(me().student_id, submission)):
        abort(404)
    visible_exercise(submission.exercise)
    return attempt_as_seen(submission, held_from_me(submission.exercise))


def open_attempt(submission_id: int, wait: bool = True) -> Attempt:
    submission, policy = permitted(submission_id), site().course.spec.policy
    if wait and submission.pending:
        site().background.wait_briefly(submission_id)
        submission = permitted(submission_id)
    term, held = site().term, held_from_me(submission.exercise)
    record = term.record(submission.student_id) if me().is_staff else term.record_as_seen(me().student_id)
    is_seeking = site().background.is_seeking(submission_id)  # before the report is read, or its line could be missed
    with site().book.reading() as db:
        answer, comments = submissions.answer_of(db, submission_id), comments_on(db, submission_id)
        graded = results.load(db, [submission.result_id])[submission.result_id] if submission.result_id else None
    is_seeking = is_seeking and not held and graded is not None and has_faulty_line(graded)
    siblings = [each.id for each in record.attempts.get(submission.exercise, [])]
    unit = site().schedule.unit_of[submission.exercise]
    return Attempt(
        submission,
        siblings.index(submission_id) + 1 if submission_id in siblings else 0,
        days_late(policy, due_for(policy, unit.assignment, record), submission),
        answer if isinstance(answer, Source) else None,
        graded and shown(graded, is_seeking, held),
        [] if held else comments,
        site().term.marks(record).get(submission.exercise, Mark()),
        is_seeking,
        held,
        site().loadings.of(submission, answer, wait) if held else None,
    )


def attempt_at(exercise: Exercise, submission_id: int) -> Attempt:
    attempt = open_attempt(submission_id)
    return attempt if attempt.submission.exercise == exercise.id and not g.problem else abort(404)


@routes.get("/attempts/<id:submission_id>")
@allow(STUDENT, *STAFF)
def page(submission_id: int) -> str:
    attempt = open_attempt(submission_id)
    with site().book.reading() as db:
        student = students.get(db, attempt.submission.student_id)
    exercise = visible_exercise(attempt.submission.exercise)
    return render_template("attempt.html", attempt=attempt, student=student, exercise=exercise)


@routes.post("/attempts/<id:submission_id>/comments")
@allow(*STAFF)
@once
def comment(submission_id: int) -> Response:
    permitted(submission_id)
    with site().book.writing() as db:
        add_comment(db, submission_id, me().name, request.form.get("text", ""))
    return redirect(url_for(".page", submission_id=submission_id, done="comment"), 303)
