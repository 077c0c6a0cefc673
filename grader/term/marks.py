"""Scores into marks: which attempt counts, and what lateness and overrides make of it. Never stored."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from grader.course.policy import Policy
from grader.course.schema import Assignment, CourseFile
from grader.gradebook.decisions import Override
from grader.gradebook.groups import Group
from grader.gradebook.rubrics import RubricMark
from grader.gradebook.submissions import Submission
from grader.term.rubric import Rubric
from grader.term.schedule import exercises_by_assignment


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
    unreleased: bool = False  # it is for a question, and the student may not see it yet

    @property
    def incomplete(self) -> bool:
        """It waits for a person. Such a mark is `undecided` too."""
        return self.status == "unmarked" and self.score is None

    @property
    def is_final(self) -> bool:
        """The student can see what a person made of their answer."""
        return self.status == "marked" and not self.unreleased

    @property
    def undecided(self) -> bool:
        return self.score is None and self.status != "missing"


def marks_of(course: CourseFile, record: Record) -> dict[str, Mark]:
    """By exercise and question, for those with work or an override.

    Slip days are spent in the order of the course: on each assignment, the fewest that give the highest mark.
    A question counts there as if it had full points, so that marking it neither moves another mark nor shows in one.
    """
    left = record.attempts.keys() | record.overrides.keys()
    marks: dict[str, Mark] = {}
    slip_days = course.policy.slip_days
    for assignment, own in (*exercises_by_assignment(course.assignments), (None, sorted(left))):
        exercises = [each for each in own if each in left]
        asked = [
            record.rubrics[each.id]
            for each in (assignment.questions if assignment else ())
            if each.id in record.rubrics
        ]
        handed_in = [*exercises, *(each.question.id for each in asked if each.question.id in left)]
        if not handed_in:
            continue
        left -= set(handed_in)
        due, limit = (due_for(course.policy, assignment, record), assignment.attempts) if assignment else (None, None)
        latest = max(
            (days_late(course.policy, due, a) for e in handed_in for a in record.attempts.get(e, ())), default=0
        )
        choices = []
        for spent in range(min(slip_days, latest) + 1):
            choices.append(
                choice := {each: _mark(course.policy, record, each, due, limit, spent) for each in exercises}
            )
            for rubric in asked:
                if mark := _question_mark(course.policy, record, rubric, choice, due, spent):
                    choice[rubric.question.id] = mark
        best = max(choices, key=lambda choice: _hope(course.policy, record, choice)) if choices[1:] else choices[0]
        slip_days -= choices.index(best)
        marks |= {each: mark._replace(assignment=assignment.id if assignment else "") for each, mark in best.items()}
    return marks


def as_released(marks: Mapping[str, Mark]) -> dict[str, Mark]:
    """What the student may see. An unreleased mark looks unmarked, whether it is or not."""

    def hidden(mark: Mark) -> Mark:
        status = "unmarked" if mark.submission else "missing"
        return mark._replace(status=status, raw=None, score=None, override=None, flags=(), given=None)

    return {each: hidden(mark) if mark.unreleased else mark for each, mark in marks.items()}


def given_to(record: Record, question: str, answer: Submission) -> RubricMark | None:
    return next((each for each in reversed(record.given.get(question, ())) if each.content == answer.content), None)


def share_kept(policy: Policy, days: int) -> float:
    """Of a score, after so many days late that no slip day forgives."""
    return max(0.0, 1 - days * policy.percent_per_day / 100)


def due_for(policy: Policy, assignment: Assignment, record: Record) -> datetime | None:
    """An extension never brings a deadline forward, nor makes one where the class has none."""
    due = policy.deadline(assignment.due)
    return due and max(due, record.extensions.get(assignment.id, due))


def days_late(policy: Policy, due: datetime | None, attempt: Submission) -> int:
    """Each day begun counts. The minute of the deadline is still on time."""
    if due is None or attempt.submitted_at is None:
        return 0
    overdue = attempt.submitted_at.replace(second=0, microsecond=0) - due - timedelta(minutes=policy.grace_minutes)
    return max(0, math.ceil(overdue / timedelta(days=1)))


def total(marks: Collection[Mark]) -> float | None:
    """None while any mark is undecided. Missing work adds nothing."""
    return None if any(mark.undecided for mark in marks) else round(sum(mark.score or 0.0 for mark in marks), 6)


def slip_days_used(marks: Collection[Mark]) -> int:
    """A slip day covers every exercise of one assignment."""
    used: dict[str, int] = {}
    for mark in marks:
        used[mark.assignment] = max(mark.slip_days, used.get(mark.assignment, 0))
    return sum(used.values())


def number(score: float | None) -> str:
    return "-" if score is None else f"{score:g}"


def _mark(policy: Policy, record: Record, exercise: str, due: datetime | None, limit: int | None, slip: int) -> Mark:
    attempts = record.attempts.get(exercise, [])
    series = _series(attempts) if exercise in record.groups else [attempts]
    deciding = [each for one in series for each in (one[:limit] if policy.counts == "best" else one[:limit][-1:])]
    candidates = [_judged(policy, due, each, slip) for each in deciding]
    # The best is unknown while any attempt is ungraded. Of equals, the latest.
    mark = max(reversed(candidates), key=lambda each: (each.undecided, each.score or 0), default=Mark())
    if len(series) > 1 and len({each.raw for each in candidates}) > 1:
        mark = mark._replace(flags=(*mark.flags, "partners-differ"))
    if limit and any(len(one) > limit for one in series):
        mark = mark._replace(flags=(*mark.flags, "too-many-attempts"))
    if (override := record.overrides.get(exercise)) and override.score is not None:
        return mark._replace(score=override.score, override=override, flags=(*mark.flags, "override"))
    return mark._replace(needs_regrade=any(each.id in record.outdated for each in deciding))


def _question_mark(
    policy: Policy, record: Record, rubric: Rubric, others: Mapping[str, Mark], due: datetime | None, slip: int
) -> Mark | None:
    """The last written answer counts, under any policy. A person's mark holds only for the answer that they read."""
    question, override = rubric.question, record.overrides.get(rubric.question.id)
    written = record.attempts.get(question.id, [])
    answer = others.get(question.code, Mark()).submission if question.code else next(reversed(written), None)
    mark = None
    if answer:
        given = given_to(record, question.id, answer)
        raw = rubric.score(given.verdict) if given else None
        judged = _judged(
            policy, due, answer._replace(status="unmarked" if raw is None else "marked", score=raw, flags=None), slip
        )
        differ = question.id in record.groups and len({one[-1].content for one in _series(written)}) > 1
        mark = judged._replace(submission=answer, given=given, flags=judged.flags + ("partners-differ",) * differ)
    if override and override.score is not None:
        mark = (mark or Mark())._replace(score=override.score, override=override, flags=("override",))
    return mark and mark._replace(unreleased=not rubric.is_released)


def _hope(policy: Policy, record: Record, choice: Mapping[str, Mark]) -> float:
    """The sum of the marks, with each answered question at its best."""

    def at_best(rubric: Rubric, mark: Mark) -> float:
        return rubric.question.points * share_kept(policy, mark.days_late - mark.slip_days) if mark.submission else 0

    return sum(
        at_best(record.rubrics[each], mark) if each in record.rubrics else mark.score or 0
        for each, mark in choice.items()
    )


def _series(attempts: list[Submission]) -> list[list[Submission]]:
    """A group's attempts are one series. Without times none is the last, so each member has a series."""
    if any(each.submitted_at for each in attempts):
        return [attempts]
    members = dict.fromkeys(each.student_id for each in attempts)
    return [[each for each in attempts if each.student_id == member] for member in members]


def _judged(policy: Policy, due: datetime | None, attempt: Submission, slip: int) -> Mark:
    late = days_late(policy, due, attempt)
    forgiven = min(slip, late)
    kept = share_kept(policy, late - forgiven)
    flags = (attempt.flags or "").split()
    if attempt.status == "grader-fault":
        flags.append("grader-fault")
    if attempt.marked_late and not (due and attempt.submitted_at):
        flags.append("marked-late")  # by the LMS, and nothing says by how much
    score = None if attempt.score is None else round(attempt.score * kept, 6)
    return Mark(attempt.status or "pending", attempt, attempt.score, score, late, forgiven, flags=tuple(flags))
