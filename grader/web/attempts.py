"""One attempt, as its student or the staff see it."""

from dataclasses import dataclass
from functools import cached_property

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from werkzeug import Response

from grader.course.schema import Hold
from grader.gradebook import results, students, submissions
from grader.gradebook.submissions import Submission
from grader.model.exercise import Exercise
from grader.model.report import Report
from grader.model.source import Source, Unreadable
from grader.running import Ran
from grader.term.held import attempt_as_seen
from grader.term.marks import Mark, Record, days_late, due_for
from grader.web.accounts import STAFF, STUDENT
from grader.web.background_grading import has_faulty_line
from grader.web.comments import Comment, add_comment, comments_on
from grader.web.feedback import line_states, shown
from grader.web.repeated_forms import once
from grader.web.roles import allow
from grader.web.site import held_from_me, me, site, visible_exercise

routes = Blueprint("attempts", __name__)


@dataclass(frozen=True)
class ShownAttempt:
    """What only a page shows is read when it is first wanted, since the API is asked far more often."""

    submission: Submission
    number: int  # among the student's attempts at the exercise; 0 if a later download replaced it
    days_late: int
    record: Record  # of its student
    report: Report | None  # never with the staff's flags
    is_locating: bool  # whether the report may yet gain its faulty line
    held: Hold | None  # from whoever is looking. Nothing else here has any of it
    loading: Ran | None  # while anything is held, once it is known

    @cached_property
    def source(self) -> Source | None:
        answer = _answer_of(self.submission)
        return answer if isinstance(answer, Source) else None

    @cached_property
    def comments(self) -> list[Comment]:
        with site().book.reading() as db:
            return [] if self.held else comments_on(db, self.submission.id)

    @cached_property
    def mark(self) -> Mark:
        """For the exercise. It may rest on another attempt."""
        return site().term.marks(self.record).get(self.submission.exercise, Mark())

    @property
    def is_unfinished(self) -> bool:
        awaits_report = self.report is None and self.held != "marks"
        return awaits_report or self.is_locating or (self.held is not None and self.loading is None)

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


def open_attempt(submission_id: int, wait: bool = True) -> ShownAttempt:
    submission, policy = permitted(submission_id), site().course.spec.policy
    if wait and submission.pending:
        site().background.wait_briefly(submission_id)
        submission = permitted(submission_id)
    term, held = site().term, held_from_me(submission.exercise)
    record = term.record(submission.student_id) if me().is_staff else term.record_as_seen(me().student_id)
    is_locating = site().background.is_locating(submission_id)  # before the report is read, or its line could be missed
    with site().book.reading() as db:
        graded = results.load(db, [submission.result_id])[submission.result_id] if submission.result_id else None
    is_locating = is_locating and not held and graded is not None and has_faulty_line(graded)
    siblings = [each.id for each in record.attempts.get(submission.exercise, [])]
    unit = site().schedule.unit_of[submission.exercise]
    return ShownAttempt(
        submission,
        siblings.index(submission_id) + 1 if submission_id in siblings else 0,
        days_late(policy, due_for(policy, unit.assignment, record), submission),
        record,
        graded and shown(graded, is_locating, held),
        is_locating,
        held,
        site().loadings.of(submission, _answer_of(submission), wait) if held else None,
    )


def _answer_of(submission: Submission) -> Source | Unreadable:
    with site().book.reading() as db:
        return submissions.answer_of(db, submission.id)


def attempt_at(exercise: Exercise, submission_id: int) -> ShownAttempt:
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
