"""Taking an attempt, from the editor, an upload or the API. It is committed before anyone is told so."""

import io
from datetime import datetime

from flask import abort, request

from grader.gradebook import submissions
from grader.gradebook.submissions import Submission, Work
from grader.gradebook.tables import now
from grader.model.exercise import Exercise
from grader.model.source import Source
from grader.submission.answers import answers_in, exercise_named_by
from grader.submission.files import File
from grader.web.limits import ATTEMPTS_A_DAY, ATTEMPTS_A_MINUTE, DAY, MINUTE, check_rate
from grader.web.site import exercises_of, me, site

RECEIVED = "grader.received"  # in the WSGI environment: when the request's last byte arrived


def hand_in(exercise: Exercise, name: str, data: bytes) -> Submission:
    """What is refused uses no attempt. Nor does sending the same work twice, as after a lost connection."""
    moment: datetime = request.environ.get(RECEIVED) or now()
    source, student_id = _source(exercise, name, data), me().student_id
    with site().book.writing() as db:
        everything = submissions.of_students(db, [student_id])
        earlier = [each for each in everything if each.exercise == exercise.id]
        if earlier and earlier[-1].status != "timeout" and submissions.answer_of(db, earlier[-1].id) == source:
            return earlier[-1]
        if (limit := site().schedule.unit_of[exercise.id].assignment.attempts) and len(earlier) >= limit:
            abort(409, f"You have no attempts left at this exercise: the limit is {limit}. Waiting brings no more.")
        check_rate(_times(earlier), ATTEMPTS_A_MINUTE, MINUTE, moment, "attempts a minute at one exercise")
        check_rate(_times(everything), ATTEMPTS_A_DAY, DAY, moment, "attempts a day")
        submission_id = submissions.add(db, Work(student_id, exercise.id, source, moment))
    site().marker.enqueue(stored := Submission(submission_id, student_id, exercise.id, moment, marked_late=False))
    return stored


def _source(exercise: Exercise, name: str, data: bytes) -> Source:
    file = File(name.replace("\\", "/").rpartition("/")[2] or exercise.file, len(data), lambda: io.BytesIO(data))
    if (other := exercise_named_by(file.name, exercises_of(None))) not in (None, exercise.id):
        abort(422, f"{file.name} is named for {other}. Rename it if it answers {exercise.id}. No attempt was used.")
    answer = answers_in([file], [exercise.id], any_name=True)[exercise.id]
    if not isinstance(answer, Source):
        reason = answer.reason if answer else f"There is no {exercise.file} (or .ipynb) in that upload."
        abort(422, f"{reason} No attempt was used.")
    return answer


def _times(attempts: list[Submission]) -> list[datetime]:
    return [each.submitted_at for each in attempts if each.submitted_at]
