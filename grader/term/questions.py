"""`Term.questions`: marking by people. marks.py says what their verdicts do to a student's marks."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import TYPE_CHECKING, NamedTuple

import msgspec
import sqlalchemy as sa

from grader.course.schema import Question
from grader.course.yaml_file import suggestion
from grader.gradebook import changes, decisions, groups, rubrics, submissions
from grader.gradebook.groups import Group
from grader.gradebook.rubrics import RubricEdit, RubricMark, Verdict
from grader.gradebook.students import Student
from grader.gradebook.submissions import Submission
from grader.gradebook.tables import now
from grader.model.errors import UserError
from grader.model.exercise import ID_PATTERN
from grader.model.text import counted, one_line, printable
from grader.people.names import words
from grader.term.marks import Mark, given_to
from grader.term.rubric import Rubric, as_declared, rubrics_of

if TYPE_CHECKING:
    from grader.term import Term

HELD_FOR = timedelta(minutes=15)  # after which an answer that was taken and left goes to someone else
MAX_COMMENT = 5000  # characters
MAX_ITEMS = 50


class Overtaken(UserError):
    """Someone else is marking this answer, or marked it in the meantime."""


class ToMark(NamedTuple):
    """An answer that counts. A group has one."""

    students: list[Student]
    submission: Submission
    given: RubricMark | None
    raw: float | None  # None until it is marked

    @property
    def names(self) -> str:
        return " · ".join(each.person.name for each in self.students)


class NewVerdict(NamedTuple):
    """A verdict to save."""

    submission_id: int
    verdict: Verdict
    seen: int  # the id of the mark that its author saw on the answer, or 0


class Questions:
    def __init__(self, term: "Term"):
        self._term, self._book, self._declared = term, term.book, term.course.questions

    def note_edits_of_the_course(self) -> None:
        """Logs a change for each question that was edited in the course's files, for `Term.changed_since`."""
        if not self._declared:
            return
        with self._book.writing() as db:
            known = rubrics.declared(db)
            for question in self._declared.values():
                if known.get(question.id) != (digest := hashlib.sha256(msgspec.json.encode(question)).hexdigest()):
                    rubrics.declare(db, question.id, digest)
                    changes.note_question(db, question.id)

    def students_affected(self, db: sa.Connection, number: int) -> list[int]:
        """Those with a mark for a question whose rubric or release has changed after that change."""
        found: set[int] = set()
        for question in filter(None, map(self._declared.get, changes.questions_since(db, number))):
            found |= submissions.students_answering(db, question.answered_by)
            found |= decisions.students_overridden(db, question.id)
        return groups.with_partners(db, found) if found else []

    def rubric(self, name: str) -> Rubric:
        if (question := name.strip().lower().replace("_", "-")) not in self._declared:
            known = f"Choose from: {', '.join(self._declared)}." if self._declared else "The course has no `questions`."
            raise UserError(f"There is no question `{name}`. {known}")
        return self.rubrics()[question]

    def rubrics(self) -> dict[str, Rubric]:
        with self._book.reading() as db:
            return rubrics_of(db, self._declared)

    def answers(self, question: str) -> list[ToMark]:
        """Those of the enrolled students, in the order in which they were stored."""
        return self.all_answers([question])[question]

    def all_answers(self, questions: Iterable[str]) -> dict[str, list[ToMark]]:
        everyone = self._term.class_marks.current()

        def answers(question: Question) -> list[ToMark]:
            shared: dict[tuple[Group | int, str], list[tuple[Submission, Student, Mark]]] = {}
            for student, marks, theirs in everyone:
                if (mark := marks.get(question.id)) and mark.submission:
                    whose = theirs.get(question.answered_by, student.id), mark.submission.content
                    shared.setdefault(whose, []).append((mark.submission, student, mark))
            found = (
                ToMark(
                    [student for _, student, _ in copies],
                    min(each for each, _, _ in copies),
                    copies[0][2].given,
                    copies[0][2].raw,
                )
                for copies in shared.values()
            )
            return sorted(found, key=lambda each: each.submission.id)

        return {each: answers(self._declared[each]) for each in questions}

    def marks_on(self, question: str, submission: Submission) -> tuple[RubricMark | None, RubricMark | None]:
        """The mark on this answer; and the newest on any answer of this student or group."""
        record = self._term.record(submission.student_id)
        return given_to(record, question, submission), next(reversed(record.given.get(question, [])), None)

    def holders(self, question: str) -> dict[int, str]:
        with self._book.reading() as db:
            return rubrics.holders(db, question)

    def take_next(self, question: str, who: str, after: int = 0) -> int | None:
        """Holds an unmarked answer for `who`, and returns its submission's id.

        One that they hold comes first, then those `after` the one that they leave, and that one last.
        """
        waiting = [each.submission for each in self.answers(question) if each.raw is None]
        with self._book.writing() as db:
            held = rubrics.holders(db, question)
            free = (each for each in waiting if held.get(each.id, who) == who)
            for each in sorted(free, key=lambda each: (each.id == after, each.id not in held, each.id < after)):
                given = self._given(db, question, each)  # it may have been marked since `waiting` was read
                if not given or rubrics_of(db, self._declared)[question].score(given.verdict) is None:
                    rubrics.claim(db, question, who, each.id, now() + HELD_FOR)
                    return each.id
            rubrics.let_go(db, question, who)
        return None

    def hold(self, question: str, submission_id: int, who: str) -> str:
        """Holds this answer for `who`, unless someone else has it. Returns who has it now."""
        with self._book.writing() as db:
            if (holder := rubrics.holders(db, question).get(submission_id, who)) == who:
                rubrics.claim(db, question, who, submission_id, now() + HELD_FOR)
        return holder

    def mark(self, question: str, marked: Sequence[NewVerdict], who: str) -> None:
        """Saves all of these verdicts or none. Raises Overtaken, so that nobody's mark is replaced unseen."""
        who = _signature(who)
        with self._book.writing() as db:
            rubric, held, owners = rubrics_of(db, self._declared)[question], rubrics.holders(db, question), set()
            for submission_id, typed, seen in marked:
                submission, verdict = submissions.get(db, submission_id), checked(rubric, typed)
                if not submission or submission.exercise != rubric.question.answered_by:
                    raise UserError(f"Receipt {submission_id} is no answer to `{question}`.")
                given = self._given(db, question, submission)
                if given and given.verdict == verdict:  # as after a double click
                    continue
                if given and given.id != seen:
                    raise Overtaken(f"{given.who} has marked this answer since you opened it.")
                if held.get(submission_id, who) != who:
                    raise Overtaken(f"{held[submission_id]} is marking the answer with receipt {submission_id}.")
                rubrics.add_mark(db, question, submission_id, verdict, who)
                owners.add(submission.student_id)
            if held.keys() & {each.submission_id for each in marked}:
                rubrics.let_go(db, question, who)
            changes.note(db, owners)

    def edit(self, question: str, item_id: str | None, says: str | None, points: float | None, who: str) -> int:
        """Changes an item, or adds one. None leaves its words or points. Returns how many answers' marks moved."""
        rubric = self.rubric(question)
        says = says and one_line(says.strip(), 500)
        item_id = item_id or _new_id(rubric, says or "")
        if old := rubric.items.get(item_id):
            says, points = old.says if says is None else says, old.points if points is None else points
        elif not re.fullmatch(ID_PATTERN, item_id) or len(item_id) > 60:
            raise UserError("An item's id is made of lower-case words joined by hyphens.")
        elif len(rubric.items) >= MAX_ITEMS:
            raise UserError(f"A rubric has at most {MAX_ITEMS} items.")
        if not says or points is None:
            raise UserError(
                f"An item needs its words and its points.{'' if old else suggestion(item_id, rubric.items)}"
            )
        _check_points(rubric, points)
        if old and (old.says, old.points) == (says, points):
            raise UserError("That is what the item says already, so nothing was changed.")
        verdicts = [each.given.verdict for each in self.answers(rubric.question.id) if each.given]
        self._store(rubric.question, item_id, says, points, who)
        edited = self.rubric(question)
        return sum(rubric.score(each) != edited.score(each) for each in verdicts)

    def remove(self, question: str, item_id: str, who: str) -> None:
        rubric = self.rubric(question)
        if item_id not in rubric.items:
            raise UserError(f"The rubric has no item `{item_id}`.{suggestion(item_id, rubric.items)}")
        if used := uses(self.answers(rubric.question.id))[item_id]:
            raise UserError(f"That item is in {counted(used, 'mark')}. Give it 0 points, or mark those answers again.")
        self._store(rubric.question, item_id, "", None, who)

    def release(self, questions: Sequence[str], is_released: bool = True) -> None:
        """Lets students see these questions' marks, present and future; or hides them again."""
        with self._book.writing() as db:
            released = rubrics.released(db)
            if not (due := [each for each in questions if (each in released) != is_released]):
                raise UserError(f"Those marks are {'released already' if is_released else 'not released'}.")
            for each in due:
                rubrics.set_released(db, each, is_released)
                changes.note_question(db, each)

    def _store(self, question: Question, item_id: str, says: str, points: float | None, who: str) -> None:
        edit = RubricEdit(question.id, item_id, as_declared(question, item_id), says, points, _signature(who), now())
        with self._book.writing() as db:
            rubrics.add_edit(db, edit)
            changes.note_question(db, question.id)

    def _given(self, db: sa.Connection, question: str, submission: Submission) -> RubricMark | None:
        record = self._term.read_records(db, [submission.student_id])[submission.student_id]
        return given_to(record, question, submission)


def uses(answers: Iterable[ToMark]) -> Counter[str]:
    """By item, how many of these answers' marks have it."""
    return Counter(item for each in answers if each.given for item in each.given.verdict.items)


def checked(rubric: Rubric, verdict: Verdict) -> Verdict:
    """Validates a verdict. An empty one is refused, so that a stray click gives nobody a zero."""
    if unknown := sorted(verdict.items - rubric.items.keys()):
        raise UserError(f"The rubric has no item `{unknown[0]}`. It may have been removed.")
    if not verdict.items and verdict.extra is None:
        raise UserError("Tick an item, or give points, which may be 0." if rubric.items else "Give the points.")
    _check_points(rubric, verdict.extra or 0)
    if len(comment := verdict.comment.strip().replace("\r\n", "\n")) > MAX_COMMENT:
        raise UserError(f"A comment has at most {MAX_COMMENT:,} characters.")
    return verdict._replace(comment=printable(comment, MAX_COMMENT))


def _check_points(rubric: Rubric, points: float) -> None:
    if not abs(points) <= rubric.question.points:
        raise UserError(f"{points:g} is beyond the {rubric.question.points:g} points that this question is worth.")


def _new_id(rubric: Rubric, says: str) -> str:
    stem = "-".join(re.findall("[a-z0-9]+", " ".join(words(says)))[:3])[:40].strip("-") or "item"
    if any(each.says == says for each in rubric.items.values()):
        raise UserError("The rubric has an item with those words already.")
    names = (stem, *(f"{stem}-{n}" for n in range(2, 2 * MAX_ITEMS + 3)))
    return next(each for each in names if each not in rubric.items and not as_declared(rubric.question, each))


def _signature(who: str) -> str:
    if not who.strip():
        raise UserError("Say who is marking.")
    return one_line(who.strip())
