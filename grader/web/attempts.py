"""One attempt, as its student or the staff see it."""

from typing import NamedTuple

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from grader.gradebook import results, students, submissions
from grader.gradebook.submissions import Submission
from grader.grading import report_of
from grader.model.report import Report
from grader.model.source import Source
from grader.term.marks import days_late, due_for
from grader.term.student_reports import for_student
from grader.web.accounts import STAFF, STUDENT
from grader.web.comments import Comment, add_comment, comments_on
from grader.web.repeats import once
from grader.web.roles import allow
from grader.web.site import me, site, visible_exercise

routes = Blueprint("attempts", __name__)


class Attempt(NamedTuple):
    submission: Submission
    number: int  # among the student's attempts at the exercise; 0 if a later download replaced it
    days_late: int
    source: Source | None
    report: Report | None  # never with the staff's flags
    comments: list[Comment]

    def states(self, file: str, cell: int | None) -> dict[int, str]:
        """What the findings say of each line of one part. The first finding has the last word."""
        findings = [
            each for each in (self.report.exercises[0].findings if self.report else ()) if each.is_in(file, cell)
        ]
        states = {each.line: each.state for finding in reversed(findings) for each in finding.listing if each.state}
        return states | {each.line: "first-wrong" for each in findings if each.line}

    def as_script(self) -> tuple[str, list[tuple[int, str]]]:
        """For the editor: a notebook's cells one after another, and the states of the lines among them."""
        text, marks = "", list[tuple[int, str]]()
        for file, part in self.source.all_parts()[: len(self.source.parts)] if self.source else ():
            text += f"# Cell {part.cell}\n" if part.cell else ""
            marks += sorted((text.count("\n") + line, state) for line, state in self.states(file, part.cell).items())
            text += part.text.rstrip("\n") + "\n\n" if part.cell else part.text
        return text, marks


def permitted(submission_id: int) -> Submission:
    """To a student, someone else's attempt does not exist."""
    with site().book.reading() as db:
        submission = submissions.get(db, submission_id)
    if submission is None or not (me().is_staff or submission.student_id == me().student_id):
        abort(404)
    visible_exercise(submission.exercise)
    return submission


def open_attempt(submission_id: int, wait: bool = True) -> Attempt:
    submission, policy = permitted(submission_id), site().course.spec.policy
    if wait and submission.pending:
        site().marker.wait_briefly(submission_id)
        submission = permitted(submission_id)
    record = site().term.record(submission.student_id)
    with site().book.reading() as db:
        answer, comments = submissions.answer_of(db, submission_id), comments_on(db, submission_id)
        graded = results.load(db, [submission.result_id])[submission.result_id] if submission.result_id else None
    siblings = [each.id for each in record.attempts.get(submission.exercise, [])]
    unit = site().schedule.unit_of[submission.exercise]
    return Attempt(
        submission,
        siblings.index(submission_id) + 1 if submission_id in siblings else 0,
        days_late(policy, due_for(policy, unit.assignment, record), submission),
        answer if isinstance(answer, Source) else None,
        for_student(report_of([graded.report], graded.sandbox)) if graded else None,
        comments,
    )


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
