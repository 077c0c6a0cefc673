"""Taking an attempt, from the editor, an upload or the API. It is committed before anyone is told so."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import NoReturn

from flask import abort, request

from grader.course.schema import Question
from grader.gradebook.submissions import Submission, Work
from grader.gradebook.tables import now
from grader.grading import wanted_file
from grader.model.exercise import Exercise
from grader.model.source import Source
from grader.model.text import listed
from grader.submission.answers import answers_in, own_files_imported
from grader.submission.files import Refused, file_of
from grader.submission.naming import exercises_named_by, is_code
from grader.term import NoAttemptsLeft
from grader.term.exams import Closed
from grader.web.editor_files import source_of
from grader.web.limits import ATTEMPTS_A_DAY, ATTEMPTS_A_MINUTE, DAY, MINUTE, check_rate
from grader.web.site import exercises_of, held_from_me, me, site

RECEIVED = "grader.received"  # in the WSGI environment: when the request's last byte arrived


def received_at() -> datetime:
    return request.environ.get(RECEIVED) or now()


def hand_in(
    exercise: Exercise | Question, source: Source, ask_first: Callable[[], None] | None = None
) -> tuple[Submission, bool]:
    """The attempt, and whether it was there already. What is refused uses no attempt.

    `ask_first` is called if an attempt is about to be used, and may prevent that by raising.
    """
    work = Work(me().student_id, exercise.id, source, moment := received_at(), written=isinstance(exercise, Question))
    is_repeat = True

    def check(everything: list[Submission]) -> None:
        nonlocal is_repeat
        is_repeat = False
        earlier = [each for each in everything if each.exercise == exercise.id]
        check_rate(_times(earlier), ATTEMPTS_A_MINUTE, MINUTE, moment, "attempts a minute at one exercise")
        check_rate(_times(everything), ATTEMPTS_A_DAY, DAY, moment, "attempts a day")
        if ask_first:
            ask_first()

    try:
        stored = site().term.hand_in(work, check)
    except (NoAttemptsLeft, Closed) as error:
        abort(409, str(error))
    if held_from_me(exercise.id) and not work.written:  # before grading, whose length would tell of the mark
        site().loadings.begin(stored, source)
    if stored.pending and not work.written:
        site().background.enqueue(stored)
    return stored, is_repeat


def typed(exercise: Exercise, codes: Mapping[str, str]) -> Source:
    try:
        return _unless_empty(source_of(codes, exercise, site().course.layout(exercise.id)))
    except Refused as refusal:
        _refuse(str(refusal))


def uploaded(exercise: Exercise, uploads: Sequence[tuple[str, bytes]]) -> Source:
    course, layout = site().course, site().course.layout(exercise.id)
    files = [file_of(name.replace("\\", "/").rpartition("/")[2] or exercise.file, data) for name, data in uploads]
    others = exercises_named_by(files[0].name, course.layouts(exercises_of(None))) if len(files) == 1 else []
    if others and exercise.id not in others:
        _refuse(f"{files[0].name} is named for {others[0]}. Rename it if it answers {exercise.id}.")
    answer = answers_in(files, {exercise.id: layout}, any_name=True)[exercise.id]
    if not isinstance(answer, Source):
        _refuse(answer.reason if answer else f"There is no {wanted_file(exercise)} in that upload.")
    if len(files) == 1 and is_code(files[0].name) and (absent := own_files_imported(answer, layout)):
        _refuse(
            f"{files[0].name} imports {listed(absent)}. Upload a zip of your folder, or all of these files at once."
        )
    return _unless_empty(answer)


def _unless_empty(source: Source) -> Source:
    if not any(part.text.strip() for part in source.parts):
        _refuse(f"{source.file} holds no code.")
    return source


def _refuse(reason: str) -> NoReturn:
    abort(422, f"{reason} No attempt was used.")


def _times(attempts: list[Submission]) -> list[datetime]:
    return [each.submitted_at for each in attempts if each.submitted_at]
