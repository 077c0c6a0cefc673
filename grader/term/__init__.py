"""A gradebook under a course's rules. The commands and the site read and change marks only through `Term`."""

import threading
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property

import sqlalchemy as sa
from msgspec.structs import replace

from grader.course.course import BUNDLED, Course
from grader.course.schema import exercises_by_assignment
from grader.gradebook import changes, decisions, groups, results, students, submissions
from grader.gradebook.database import Gradebook
from grader.gradebook.groups import Memberships
from grader.gradebook.outlines import Outlines
from grader.gradebook.results import Graded
from grader.gradebook.submissions import Submission, Work
from grader.keys import key_of
from grader.keys.digests import digests
from grader.model.errors import UserError
from grader.model.key import Key
from grader.term import regrade
from grader.term.class_marks import ClassMarks
from grader.term.exams import Exams
from grader.term.grouping import Groups
from grader.term.held import record_as_seen
from grader.term.jobs import Progress, chunks, silent
from grader.term.marks import Mark, Record, marks_of
from grader.term.moves import Move, moves_between
from grader.term.questions import Questions
from grader.term.records import records_of
from grader.term.regrade import Regrade
from grader.term.roster import Roster
from grader.term.rubric import rubrics_of
from grader.term.schedule import Schedule
from grader.term.staff_input import read_deadline, read_mark
from grader.term.variants import Variants
from grader.workers.pool import Executor


class NoAttemptsLeft(UserError):
    """The assignment's limit is reached."""


class AboveMaximum(UserError):
    """An override is more than the exercise is worth: a bonus, or a typing error."""


class Term:
    """Safe to share between threads. A server gives a `key_builder`, so that it stays quick while a key is built."""

    def __init__(self, book: Gradebook, course: Course, key_builder: Executor | None = None):
        self.book, self.course, self.policy = book, course, course.spec.policy
        self._key_builder = key_builder
        self._keys: dict[tuple[str, int], Key] = {}  # by exercise and variant
        self._digests: dict[tuple[str, int], str] = {}
        self._outlines = Outlines()
        self._building = {each: threading.Lock() for each in course.ids}
        self.roster, self.groups, self.questions = Roster(self), Groups(self), Questions(self)
        self.variants, self.class_marks, self.exams = Variants(self), ClassMarks(self), Exams(self)
        self.questions.note_edits_of_the_course()

    @cached_property
    def scope_of(self) -> dict[str, str]:
        """By exercise and question, what its groups are stored under: its assignment, or itself if it is in none."""
        assigned = {each: a.id for a, own in exercises_by_assignment(self.course.spec.assignments) for each in own}
        assigned |= {each.id: a.id for a in self.course.spec.assignments for each in a.questions}
        return assigned | {each: groups.exercise_scope(each) for each in self.course.ids if each not in assigned}

    @cached_property
    def schedule(self) -> Schedule:
        return Schedule(self.course)

    def key(self, exercise: str, variant: int = 0) -> Key:
        """The key with this term's fresh cases. The gradebook stores it, and notes which course it came from."""
        with self._building[exercise]:
            if (exercise, variant) not in self._keys:
                recipe, seed, pool = self.course.recipe(exercise, variant), self.book.seed, self._key_builder
                key = pool.call(key_of, recipe, seed).result() if pool else key_of(recipe, seed)
                if self.course.folder != BUNDLED:
                    self.book.remember_course(self.course.folder)
                with self.book.writing() as db:
                    results.store_key(db, key)
                self._keys[exercise, variant] = key
            return self._keys[exercise, variant]

    def exercises(self, ids: Sequence[str] = (), assignment: str | None = None) -> list[str]:
        """Those named; or, if none is, all that have work or an override."""
        return [each for each in self.parts(ids, assignment) if each not in self.course.questions]

    def parts(self, ids: Sequence[str] = (), assignment: str | None = None) -> list[str]:
        """Like `exercises`, with questions. By default, an assignment that has any work has all of its questions."""
        if ids or assignment:
            return self.course.parts(ids, assignment)
        with self.book.reading() as db:
            marked = submissions.exercises_answered(db) | decisions.exercises_overridden(db)
        begun = {self.scope_of.get(each) for each in marked}
        asked = [each for each in self.course.questions if self.scope_of[each] in begun]
        return [*(each for each in self.course.ids if each in marked), *asked]

    def worth(self, parts: Sequence[str]) -> float:
        asked = self.course.questions
        points = (asked[each].points if each in asked else self.course.exercise(each).max_score for each in parts)
        return round(sum(points), 6)

    def read_records(
        self, db: sa.Connection, student_ids: Sequence[int], imagined: Memberships | None = None
    ) -> dict[int, Record]:
        """Reads students' records within an open transaction. Unlike `records`, it leaves `outdated` empty."""
        records, rubrics = (
            records_of(db, self._outlines, student_ids, self.scope_of, imagined),
            rubrics_of(db, self.course.questions),
        )
        for student_id, sittings in self.exams.read(db, student_ids, imagined).items():
            record = records[student_id]
            record.rubrics, record.sittings = rubrics, sittings
            if held := {name: each.held for name, each in sittings.items() if each.held}:
                record.held = {part: held[scope] for part, scope in self.scope_of.items() if scope in held}
                # A question's mark comes with its reasons, so it is held with the feedback.
                record.hidden_marks = frozenset(p for p, what in record.held.items() if what == "marks" or p in rubrics)
        return records

    def records(self, student_ids: Sequence[int]) -> dict[int, Record]:
        with self.book.reading() as db:
            records = self.read_records(db, student_ids)
        for record in records.values():
            graded = (each for attempts in record.attempts.values() for each in attempts if not each.pending)
            record.outdated = {
                each.id for each in graded if self._is_outdated(each.exercise, each.variant, each.key_digest)
            }
        return records

    def record(self, student_id: int) -> Record:
        return self.records([student_id])[student_id]

    def record_as_seen(self, student_id: int) -> Record:
        """For the student's own eyes: without what an exam holds back."""
        return record_as_seen(self.record(student_id))

    def marks(self, record: Record) -> dict[str, Mark]:
        """As staff see them. For a student, give their `record_as_seen`, and pass the marks through `as_released`."""
        return marks_of(self.course.spec, record)

    def may_see(self, student_id: int, submission: Submission) -> bool:
        """Whether the attempt is this student's or their group's."""
        if submission.student_id == student_id:
            return True
        return any(each.id == submission.id for each in self.record(student_id).attempts.get(submission.exercise, ()))

    def needing_regrade(self) -> Counter[str]:
        """By exercise, the number of attempts that were graded before it or the grader changed."""
        found: Counter[str] = Counter()
        with self.book.reading() as db:
            for exercise, variant, digest, count in submissions.count_by_key(db):
                if self._is_outdated(exercise, variant, digest):
                    found[exercise] += count
        return found

    def changed_since(self, number: int) -> tuple[list[int], int]:
        """The ids of the students whose marks may have changed after that change, and the number to ask with next.

        Begin with 0. A person's mark, an edit of a rubric and a release are changes. An edit of the course's policy
        or deadlines is none, though it may move every mark. Nor is the end of an exam's time: see `Exams.phase`.
        """
        with self.book.reading() as db:
            latest = changes.latest(db)  # read first, so a concurrent change may be reported twice but is never missed
            return sorted({*changes.since(db, number), *self.questions.students_affected(db, number)}), latest

    @contextmanager
    def changing(self, student_ids: Collection[int]) -> Iterator[sa.Connection]:
        """A transaction that may move these students' marks."""
        with self.book.writing() as db:
            yield db
            changes.note(db, student_ids)

    def try_out(self, change: Callable[[sa.Connection], None], student_ids: Sequence[int], apply: bool) -> list[Move]:
        """The marks that `change` moves, of these students and their partners. Without `apply`, it is undone."""

        def marks() -> dict[int, dict[str, Mark]]:
            records = (self.read_records(db, some) for some in chunks(affected, 200))
            return {each: self.marks(record) for some in records for each, record in some.items()}

        with self.book.writing() as db:
            affected = groups.with_partners(db, student_ids)
            before, known = marks(), {each.id: each for each in students.everyone(db)}
            change(db)
            changes.note(db, affected)
            after, remaining = marks(), {each.id: each for each in students.everyone(db)}
            for double in known.keys() - remaining.keys():  # merged, so their marks become the other student's
                kept = students.get(db, double) or known[double]
                after[double] = {each: after[kept.id].get(each, Mark()) for each in before[double]}
            if not apply:
                db.rollback()
        whom = known | remaining
        return [
            move for each in affected if each in whom for move in moves_between(whom[each], before[each], after[each])
        ]

    def hand_in(self, work: Work, check: Callable[[list[Submission]], None] | None = None) -> Submission:
        """Stores one attempt. The same work twice in a row is one attempt, whatever its result, also from two partners.

        A group shares its limit. Only for new work, `check` is given the student's own earlier attempts, and may
        refuse by raising.
        """
        limit = None if work.written else self.schedule.unit_of[work.exercise].assignment.attempts
        with self.changing([work.student_id]) as db:
            record = self.read_records(db, [work.student_id])[work.student_id]
            earlier = record.attempts.get(work.exercise, [])
            if earlier and submissions.answer_of(db, earlier[-1].id) == work.answer:
                return earlier[-1]
            self.exams.admit(db, work.student_id, work.exercise, work.submitted_at)
            if limit and len(earlier) >= limit:
                who = "Your group has" if work.exercise in record.groups else "You have"
                raise NoAttemptsLeft(
                    f"{who} no attempts left at this exercise: the limit is {limit}. Waiting brings no more."
                )
            if work.written and (mark := self.marks(record).get(work.exercise)) and mark.is_final:
                raise NoAttemptsLeft("The mark for this question is released, so its answer can no longer be changed.")
            if check:
                check(submissions.of_students(db, [work.student_id]))
            variant = self.variants.give_within(db, [work.student_id], work.exercise)[work.student_id]
            stored = submissions.add(db, work._replace(variant=variant))
            return Submission(stored, work.student_id, work.exercise, work.submitted_at, False, variant=variant)

    def take_download(self, handed_in: Sequence[Work]) -> list[Submission]:
        """Stores work that an LMS has accepted already. Attempts past the limit are kept, and do not count."""
        with self.changing({work.student_id for work in handed_in}) as db:
            return submissions.take_download(db, self.variants.of_download(db, handed_in))

    def save(self, finished: Sequence[tuple[int, Graded]]) -> None:
        """Stores results, by submission id, and makes them count."""
        with self.book.writing() as db:
            results.save(db, finished)
            changes.note(db, submissions.owners(db, [each for each, _ in finished]))

    def explain(self, submission_id: int, graded: Graded) -> None:
        """Adds the faulty lines to a saved result. It is logged as a change, so that the dashboard is redrawn."""
        with self.changing([]) as db:
            results.explain(db, submission_id, graded)

    def extend(self, student_id: int, assignment_id: str, due: str, who: str, why: str) -> datetime | None:
        """Gives a student the deadline `due`, as staff typed it. One that would change nothing is refused."""
        assignment, deadline = self.course.assignment(assignment_id), read_deadline(due, self.policy)
        usual = self.policy.deadline(assignment.due)
        if deadline is None:
            with self.book.reading() as db:
                if (student_id, assignment.id) not in decisions.deadlines_of(db, [student_id]):
                    raise UserError(f"This student has no extension for `{assignment.id}`, so there is none to lift.")
        elif usual is None:
            raise UserError(f"An extension would have no effect: `{assignment.id}` has no `due` in course.yaml.")
        elif deadline <= usual:
            raise UserError(
                f"That extension would have no effect: `{assignment.id}` is due {self.policy.shown(usual)} for "
                "everyone. Give a later time. To take an extension back, lift it."
            )
        with self.changing([student_id]) as db:
            decisions.extend(db, student_id, assignment.id, deadline, who, why)
        return deadline

    def override(
        self, student_id: int, exercise: str, mark: str, who: str, why: str, bonus: bool = False
    ) -> float | None:
        """Sets the `mark`, as staff typed it. Only a `bonus` may be more than the exercise is worth."""
        (exercise,), score = self.course.parts([exercise]), read_mark(mark)
        if score is None:
            if not self.marks(self.record(student_id)).get(exercise, Mark()).override:
                raise UserError(f"This student has no override for `{exercise}`, so there is none to lift.")
        elif score > (most := self.worth([exercise])) and not bonus:
            raise AboveMaximum(f"{score:g} is more than the {most:g} points that `{exercise}` is worth.")
        with self.changing([student_id]) as db:
            decisions.override(db, student_id, exercise, score, who, why)
        return score

    def regrade(
        self, exercises: Sequence[str], pool: Executor, progress: Progress = silent, force: bool = False
    ) -> Regrade:
        """Grades work that was judged by an older key, or with `force` all of it. No mark changes until `apply`."""
        return regrade.preview(
            self, [each for each in exercises if each not in self.course.questions], pool, progress, force
        )

    def apply(self, previewed: Regrade) -> None:
        with self.book.writing() as db:
            results.adopt(db, previewed.result_ids)
            for some in chunks(previewed.result_ids, 5000):
                changes.note(db, submissions.owners(db, some))

    def _is_outdated(self, exercise: str, variant: int, digest: str | None) -> bool:
        """Whether a result's key differs from the current one. This needs only the digest, not the key."""
        if exercise not in self.course.ids:  # it has left the course
            return False
        if key := self._keys.get((exercise, variant)):
            return digest != key.digest
        if (exercise, variant) not in self._digests:
            try:
                recipe = self.course.recipe(exercise, variant)
            except UserError:  # an edit has broken it, which must not hide the marks
                self._digests[exercise, variant] = ""
                return True
            self._digests[exercise, variant] = digests(recipe, None if recipe.spec.practice else self.book.seed)[0]
        return digest != self._digests[exercise, variant]

    def public_key(self, exercise: str, variant: int = 0) -> Key:
        """The key less its fresh cases, for a check that does not count."""
        key = self.key(exercise, variant)
        cases = tuple(case for case in key.cases if not case.fresh)
        return replace(key, digest=f"{key.digest}-public", cases=cases)  # workers keep keys by digest
