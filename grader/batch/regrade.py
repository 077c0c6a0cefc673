"""Grading stored work again: by today's keys after a fix, or by the key of the day for an appeal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from grader.batch.flow import Job, Progress, chunks, grade_and_save, silent
from grader.batch.pool import Executor
from grader.course.course import BUNDLED, Course
from grader.gradebook import results, students, submissions
from grader.gradebook.database import Gradebook
from grader.gradebook.marks import Mark, marks_of, records_of
from grader.gradebook.results import Graded
from grader.gradebook.students import Student
from grader.gradebook.submissions import Submission
from grader.gradebook.tables import term
from grader.keys import key_for
from grader.model.errors import UserError
from grader.model.key import Key
from grader.model.source import Answer
from grader.model.text import one_line


class Move(NamedTuple):
    student: Student
    exercise: str
    before: Mark
    after: Mark


class Regrade(NamedTuple):
    moves: list[Move]  # every mark or raw score that differs
    result_ids: dict[int, int]  # by submission: `results.adopt` makes them count
    faults: int  # submissions that keep their old result, since the grader failed on them


def current_keys(book: Gradebook, course: Course, exercises: Sequence[str]) -> dict[str, Key]:
    """With the gradebook's fresh cases, and stored in it."""
    keys = {each: key_for(course, each, book.seed) for each in exercises}
    with book.writing() as db:
        if course.folder != BUNDLED:
            db.execute(term.update().values(course=one_line(str(course.folder), 1000)))
        for key in keys.values():
            results.store_key(db, key)
    return keys


def preview(
    book: Gradebook,
    course: Course,
    exercises: Sequence[str],
    pool: Executor,
    progress: Progress = silent,
    force: bool = False,
) -> Regrade:
    """Changes no mark. The new results are stored, so that a second preview is quick and says the same.

    With `force`, work that today's keys have judged already is graded again too.
    """
    keys = current_keys(book, course, exercises)
    digests = [key.digest for key in keys.values()]
    with book.reading() as db:
        everyone, judged = students.everyone(db), results.judged_by(db, digests)
        stale = [
            each
            for group in chunks(everyone, 500)
            for each in submissions.of_students(db, [student.id for student in group])
            if each.exercise in keys and (force or each.pending or each.key_digest != keys[each.exercise].digest)
        ]
    due = [each for each in stale if force or each.id not in judged]
    outdone = set(judged.values()) if force else set()
    for done, _ in enumerate(grade_and_save(book, pool, _jobs(book, keys, due), counts=False, again=force), 1):
        progress("Regrading", done, len(due))
    with book.reading() as db:
        judged = results.judged_by(db, digests)
    new = {each.id: judged[each.id] for each in stale if each.id in judged and judged[each.id] not in outdone}
    moves = [move for group in chunks(everyone, 500) for move in _moves(book, course, group, new)]
    return Regrade(moves, {each: result_id for each, (result_id, _, _) in new.items()}, len(stale) - len(new))


def replay(
    book: Gradebook, course: Course, student: Student, exercise: str, pool: Executor
) -> tuple[Answer, Graded, Graded]:
    """The answer that counts, its stored result, and what the key that judged it gives now. Nothing is saved."""
    with book.reading() as db:
        counted = marks_of(course.spec, records_of(db, [student.id])[student.id]).get(exercise, Mark()).submission
        if not counted or not counted.result_id:
            raise UserError(f"{student.person.name} has no graded work for {exercise}.")
        stored = results.load(db, [counted.result_id])[counted.result_id]
        key, answer = results.load_key(db, stored.key_digest), submissions.answer_of(db, counted.id)
    return answer, stored, pool.grade(key, answer).result()


def _jobs(book: Gradebook, keys: dict[str, Key], due: list[Submission]) -> Iterator[Job]:
    for each in due:
        with book.reading() as db:
            answer = submissions.answer_of(db, each.id)
        yield each.id, keys[each.exercise], answer


def _moves(
    book: Gradebook, course: Course, group: list[Student], new: dict[int, tuple[int, str, float]]
) -> Iterator[Move]:
    def regraded(old: Submission) -> Submission:
        return old._replace(status=new[old.id][1], score=new[old.id][2]) if old.id in new else old

    with book.reading() as db:
        records = records_of(db, [student.id for student in group])
    for student in group:
        record = records[student.id]
        attempts = {exercise: [regraded(each) for each in theirs] for exercise, theirs in record.attempts.items()}
        before, after = marks_of(course.spec, record), marks_of(course.spec, replace(record, attempts=attempts))
        for exercise, old in before.items():
            if (old.raw, old.score) != (after[exercise].raw, after[exercise].score):
                yield Move(student, exercise, old, after[exercise])
