"""Grading stored work again: by today's keys after a fix, or by the key of the day for an appeal."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from grader.gradebook import groups, results, students, submissions
from grader.gradebook.database import Gradebook
from grader.gradebook.results import Graded
from grader.gradebook.students import Student
from grader.gradebook.submissions import Submission
from grader.model.errors import UserError
from grader.model.key import Key
from grader.model.source import Answer
from grader.term.jobs import Job, Progress, chunks, grade_and_save
from grader.term.marks import Mark
from grader.term.moves import Move, moves_between
from grader.workers.pool import Executor

if TYPE_CHECKING:
    from grader.term import Term


class Regrade(NamedTuple):
    moves: list[Move]  # every mark or raw score that differs
    result_ids: dict[int, int]  # by submission: `Term.apply` makes them count
    faults: int  # submissions that keep their old result, since the grader failed on them

    @property
    def marks_changed(self) -> int:
        return sum(move.changes_mark for move in self.moves)


def preview(term: "Term", exercises: Sequence[str], pool: Executor, progress: Progress, force: bool) -> Regrade:
    """Grades work again, and lists the marks that would change.

    The new results are stored but do not count yet, so a second preview is quick and gives the same list.
    """

    def keep(finished: list[tuple[int, Graded]]) -> None:
        with term.book.writing() as db:
            results.save(db, finished, counts=False, again=force)

    book = term.book
    with book.reading() as db:
        everyone = students.enrolled(db)
        involved = {each for some in chunks(everyone, 500) for each in groups.with_partners(db, [s.id for s in some])}
        work = [
            each
            for some in chunks(sorted(involved), 500)
            for each in submissions.of_students(db, some)
            if each.exercise in exercises
        ]
    keys = {each.id: term.key(each.exercise, each.variant) for each in work}
    digests = list({key.digest for key in keys.values()})
    with book.reading() as db:
        judged = results.judged_by(db, digests)
    stale = [each for each in work if force or each.pending or each.key_digest != keys[each.id].digest]
    due = [each for each in stale if force or each.id not in judged]
    outdone = set(judged.values()) if force else set()
    for done, _ in enumerate(grade_and_save(pool, _jobs(book, keys, due), keep), 1):
        progress("Regrading", done, len(due))
    with book.reading() as db:
        judged = results.judged_by(db, digests)
    new = {each.id: judged[each.id] for each in stale if each.id in judged and judged[each.id] not in outdone}
    moves = list(moves_if(term, everyone, {each: (status, score) for each, (_, status, score) in new.items()}))
    return Regrade(moves, {each: result_id for each, (result_id, _, _) in new.items()}, len(stale) - len(new))


def replay(term: "Term", student: Student, exercise: str, pool: Executor) -> tuple[Answer, Graded, Graded]:
    """The answer that counts, its stored result, and what the key that judged it gives now. Nothing is saved."""
    counted = term.marks(term.record(student.id)).get(exercise, Mark()).submission
    if not counted or not counted.result_id:
        raise UserError(f"{student.person.name} has no graded work for {exercise}.")
    with term.book.reading() as db:
        stored = results.load(db, [counted.result_id])[counted.result_id]
        key, answer = results.load_key(db, stored.key_digest), submissions.answer_of(db, counted.id)
    return answer, stored, pool.grade(key, answer).result()


def _jobs(book: Gradebook, keys: dict[int, Key], due: list[Submission]) -> Iterator[Job]:
    for each in due:
        with book.reading() as db:
            answer = submissions.answer_of(db, each.id)
        yield each.id, keys[each.id], answer


def moves_if(
    term: "Term", among: Sequence[Student], other: Mapping[int, tuple[str | None, float | None]]
) -> Iterator[Move]:
    """How these students' marks would move if some submissions, by id, had this `other` status and score."""

    def regraded(old: Submission) -> Submission:
        return old._replace(status=other[old.id][0], score=other[old.id][1]) if old.id in other else old

    for group in chunks(among, 500):
        records = term.records([student.id for student in group])
        for student in group:
            record = records[student.id]
            attempts = {exercise: list(map(regraded, theirs)) for exercise, theirs in record.attempts.items()}
            yield from moves_between(student, term.marks(record), term.marks(replace(record, attempts=attempts)))
