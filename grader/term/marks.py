"""Scores into marks: which attempt counts, and what lateness and overrides make of it. Never stored."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import groupby
from typing import NamedTuple

from grader.course.policy import Policy
from grader.course.schema import Assignment, CourseFile, Hold, Question, exercises_by_assignment
from grader.gradebook.decisions import Override
from grader.gradebook.groups import Group
from grader.gradebook.rubrics import RubricMark
from grader.gradebook.submissions import Submission
from grader.term.rubric import Rubric
from grader.term.sitting import Sitting

_UNASSIGNED = Assignment(id="", title="")


@dataclass
class Record:
    """All that one student's marks depend on."""

    attempts: dict[str, list[Submission]] = field(default_factory=dict)  # by exercise, oldest first, partners' too
    overrides: dict[str, Override] = field(default_factory=dict)  # by exercise
    extensions: dict[str, datetime] = field(default_factory=dict)  # by assignment
    outdated: set[int] = field(default_factory=set)  # ids of the attempts that an earlier key judged
    groups: dict[str, Group] = field(default_factory=dict)  # by exercise, where the attempts are a group's
    given: dict[str, list[RubricMark]] = field(default_factory=dict)  # by question, oldest first, partners' too
    rubrics: dict[str, Rubric] = field(default_factory=dict)  # by question
    sittings: dict[str, Sitting] = field(default_factory=dict)  # by assignment, for the exams
    held: dict[str, Hold] = field(default_factory=dict)  # by exercise and question, what an exam holds back now
    hidden_marks: frozenset[str] = frozenset()  # those of them whose marks are in this record, and not for the student


class Mark(NamedTuple):
    """The default is the mark for missing work."""

    status: str = "missing"  # a report's status, or "pending"; for a question, "unmarked" or "marked"
    submission: Submission | None = None  # the attempt that counts
    raw: float | None = None
    score: float | None = None  # after the penalty or the override
    days_late: int = 0
    slip_days: int = 0  # those of the days late that are forgiven
    override: Override | None = None
    flags: tuple[str, ...] = ()  # for staff
    assignment: str = ""
    needs_regrade: bool = False  # it rests on a score from before the exercise or the grader changed
    given: RubricMark | None = None  # what a person said of the answer that counts
    unreleased: bool = False  # the student may not see it yet: it is for a question, or it is held
    is_held: bool = False  # by an exam

    @property
    def incomplete(self) -> bool:
        """Whether it still has to be marked by a person. Such a mark is `undecided` too."""
        return self.status == "unmarked" and self.score is None

    @property
    def is_final(self) -> bool:
        """Whether a person has marked it, and the student can see the mark."""
        return self.status == "marked" and not self.unreleased

    @property
    def undecided(self) -> bool:
        return self.score is None and self.status != "missing"


def marks_of(course: CourseFile, record: Record) -> dict[str, Mark]:
    """By exercise and question, for those with work or an override.

    Slip days are spent in the order of the course: on each assignment, the fewest that give the highest mark.
    A question counts there as if it had full points, so that marking it neither moves another mark nor shows in one.
    So does all the work in an assignment that holds its marks back.
    """
    left = record.attempts.keys() | record.overrides.keys()
    marks: dict[str, Mark] = {}
    slip_days = course.policy.slip_days
    for assignment, own in (*exercises_by_assignment(course.assignments), (_UNASSIGNED, sorted(left))):
        parts = [each for each in (*own, *(question.id for question in assignment.questions)) if each in left]
        if not parts:
            continue
        left -= set(parts)
        choices = list(_choices(course.policy, record, assignment, parts, slip_days))
        if assignment.hold == "marks":
            latest = _most_days_late(course.policy, record, assignment, parts).values()
            totals = [sum(share_kept(course.policy, max(0, days - n)) for days in latest) for n in range(len(choices))]
        else:
            totals = [_best_total(course.policy, record, choice) for choice in choices]
        slip_days -= (spent := totals.index(max(totals)))
        marks |= choices[spent]
    return marks | {
        each: marks[each]._replace(unreleased=True, is_held=True) for each in record.hidden_marks & {*marks}
    }


def rescored(policy: Policy, mark: Mark, rubric: Rubric) -> Mark:
    """A question's mark by this rubric. Nothing else in it, and no other mark, depends on the rubric."""
    raw = rubric.score(mark.given.verdict) if mark.given else None
    status = "missing" if not mark.submission else "unmarked" if raw is None else "marked"
    score = mark.override.score if mark.override else _penalised(policy, raw, mark.days_late - mark.slip_days)
    return mark._replace(status=status, raw=raw, score=score, unreleased=mark.is_held or not rubric.is_released)


def as_released(marks: Mapping[str, Mark]) -> dict[str, Mark]:
    """What the student may see. An unreleased mark looks unmarked, whether it is or not."""

    def hidden(mark: Mark) -> Mark:
        status = "unmarked" if mark.submission else "missing"
        return mark._replace(status=status, raw=None, score=None, override=None, flags=(), given=None)

    return {each: hidden(mark) if mark.unreleased else mark for each, mark in marks.items()}


def given_to(record: Record, question: str, answer: Submission) -> RubricMark | None:
    return next((each for each in reversed(record.given.get(question, ())) if each.content == answer.content), None)


def share_kept(policy: Policy, days: int) -> float:
    """The share of a score that is kept when it is this many days late, after slip days."""
    return max(0.0, 1 - days * policy.percent_per_day / 100)


def due_for(policy: Policy, assignment: Assignment, record: Record) -> datetime | None:
    """The student's deadline. An extension can only make it later, and adds none if the class has none."""
    if sitting := record.sittings.get(assignment.id):
        return sitting.due
    due = policy.deadline(assignment.due)
    return due and max(due, record.extensions.get(assignment.id, due))


def days_late(policy: Policy, due: datetime | None, attempt: Submission) -> int:
    """The days late, rounded up. The minute of the deadline is still on time."""
    if due is None or attempt.submitted_at is None or attempt.submitted_at <= due:
        return 0
    overdue = attempt.submitted_at.replace(second=0, microsecond=0) - due - timedelta(minutes=policy.grace_minutes)
    return max(0, math.ceil(overdue / timedelta(days=1)))


def total(marks: Collection[Mark]) -> float | None:
    """None while any mark is undecided. Missing work adds nothing."""
    return None if any(mark.undecided for mark in marks) else round(sum(mark.score or 0.0 for mark in marks), 6)


def slip_days_used(marks: Collection[Mark]) -> int:
    """The slip days spent in all. One slip day covers every exercise of an assignment."""
    used: dict[str, int] = {}
    for mark in marks:
        used[mark.assignment] = max(mark.slip_days, used.get(mark.assignment, 0))
    return sum(used.values())


def number(score: float | None) -> str:
    return "-" if score is None else f"{score:g}"


def _choices(
    policy: Policy, record: Record, assignment: Assignment, parts: list[str], slip_days: int
) -> Iterator[dict[str, Mark]]:
    """The assignment's marks with no slip day spent, with one, and so on while a further one forgives anything."""
    due = due_for(policy, assignment, record)
    choice: dict[str, Mark] = {}
    latest = _most_days_late(policy, record, assignment, parts)
    for spent in range(min(slip_days, max(latest.values())) + 1):
        moving = (each for each in parts if spent <= latest[each] and each not in record.rubrics)
        choice = choice | {each: _mark(policy, record, assignment, each, due, spent) for each in moving}
        for question in assignment.questions:
            if mark := _question_mark(policy, record, assignment, question, choice, due, spent):
                choice[question.id] = mark
        yield choice


def _most_days_late(policy: Policy, record: Record, assignment: Assignment, parts: list[str]) -> dict[str, int]:
    due = due_for(policy, assignment, record)
    return {each: max((days_late(policy, due, a) for a in record.attempts.get(each, ())), default=0) for each in parts}


def _mark(
    policy: Policy, record: Record, assignment: Assignment, exercise: str, due: datetime | None, slip: int
) -> Mark:
    def rank(attempt: Submission) -> tuple[bool, float]:
        """A key to pick the best attempt. An ungraded one ranks highest, so the mark waits for it."""
        return attempt.score is None, _penalised(policy, attempt.score, days_late(policy, due, attempt) - slip) or 0

    attempts, limit = record.attempts.get(exercise, []), assignment.attempts
    series = _series(attempts) if exercise in record.groups else [attempts]
    deciding = [each for one in series for each in (one[:limit] if policy.counts == "best" else one[:limit][-1:])]
    best = max(reversed(deciding), key=rank, default=None)  # of equals, the latest
    mark = _judged(policy, assignment, due, best, slip)
    if len(series) > 1 and len({each.score for each in deciding}) > 1:
        mark = mark._replace(flags=(*mark.flags, "partners-differ"))
    if limit and any(len(one) > limit for one in series):
        mark = mark._replace(flags=(*mark.flags, "too-many-attempts"))
    if (override := record.overrides.get(exercise)) and override.score is not None:
        return mark._replace(score=override.score, override=override, flags=(*mark.flags, "override"))
    is_outdated = record.outdated and any(each.id in record.outdated for each in deciding)
    return mark._replace(needs_regrade=True) if is_outdated else mark


def _question_mark(
    policy: Policy,
    record: Record,
    assignment: Assignment,
    question: Question,
    others: Mapping[str, Mark],
    due: datetime | None,
    slip: int,
) -> Mark | None:
    """The last written answer counts, under any policy. A person's mark holds only for the answer that they read."""
    written = record.attempts.get(question.id, [])
    answer = others.get(question.code, Mark()).submission if question.code else _last_text(written)
    mark = _judged(policy, assignment, due, answer, slip)
    flags = [each for each in mark.flags if each == "marked-late"]  # any other is the exercise's
    if question.id in record.groups and len({one[-1].content for one in _series(written)}) > 1:
        flags.append("partners-differ")
    if (override := record.overrides.get(question.id)) and override.score is not None:
        mark, flags = mark._replace(override=override), [*flags, "override"]
    elif not answer:
        return None
    mark = mark._replace(flags=tuple(flags), given=given_to(record, question.id, answer) if answer else None)
    return rescored(policy, mark, record.rubrics[question.id])


def _last_text(written: list[Submission]) -> Submission | None:
    """The last written answer. If the same text was handed in several times in a row, the first of those."""
    runs = [next(same) for _, same in groupby(written, lambda each: each.content)]
    return runs[-1] if runs else None


def _best_total(policy: Policy, record: Record, choice: Mapping[str, Mark]) -> float:
    """The sum of the marks, with each answered question at its best."""

    def at_best(rubric: Rubric, mark: Mark) -> float:
        return rubric.question.points * share_kept(policy, mark.days_late - mark.slip_days) if mark.submission else 0

    return sum(
        at_best(record.rubrics[each], mark) if each in record.rubrics else mark.score or 0
        for each, mark in choice.items()
    )


def _series(attempts: list[Submission]) -> list[list[Submission]]:
    """Splits a group's attempts for picking the last: one series if they have times, and otherwise one per member."""
    if any(each.submitted_at for each in attempts):
        return [attempts]
    members = dict.fromkeys(each.student_id for each in attempts)
    return [[each for each in attempts if each.student_id == member] for member in members]


def _judged(
    policy: Policy, assignment: Assignment, due: datetime | None, attempt: Submission | None, slip: int
) -> Mark:
    if attempt is None:
        return Mark(assignment=assignment.id)
    late = days_late(policy, due, attempt)
    flags = (attempt.flags or "").split()
    if attempt.status == "grader-fault":
        flags.append("grader-fault")
    if attempt.marked_late and not (due and attempt.submitted_at):
        flags.append("marked-late")  # by the LMS, and nothing says by how much
    status, score = attempt.status or "pending", _penalised(policy, attempt.score, late - slip)
    return Mark(status, attempt, attempt.score, score, late, min(slip, late), None, tuple(flags), assignment.id)


def _penalised(policy: Policy, score: float | None, days: int) -> float | None:
    return None if score is None else round(score * share_kept(policy, days) if days > 0 else score, 6)
