"""What handing in now would cost. It adds an imagined attempt to the record, and works out the marks again."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from grader.course.schema import Question
from grader.gradebook.submissions import Submission
from grader.term import Term
from grader.term.marks import Mark, Record, as_released, due_for, share_kept, slip_days_used


class OtherMark(NamedTuple):
    exercise: str
    before: float
    after: float


class Cost(NamedTuple):
    attempts_left: int | None  # this one included. None without a limit
    mark: Mark  # as it stands
    at_best: Mark  # what the attempt itself would be worth with full points
    percent_lost: float
    is_in_grace: bool
    changes_at: datetime | None  # when the next day of lateness begins
    slip_days_left: int  # afterwards
    moves: list[OtherMark]  # of other marks, if the attempt earns full points
    replaces: bool  # whether it takes the place of the attempt that counts, whatever it scores
    may_lower_mark: bool

    @property
    def risks(self) -> list[str]:
        """What the student must agree to first."""
        found = {
            "last-attempt": self.attempts_left == 1,
            "lowers-mark": self.may_lower_mark,
            "lowers-other-mark": any(each.after < each.before for each in self.moves),
        }
        return [risk for risk, applies in found.items() if applies]


class WritingCost(NamedTuple):
    days_late: int
    slip_days: int
    percent_lost: float
    moves: list[OtherMark]
    is_risky: bool  # it loses more than the answer that it replaces, or lowers another mark


def cost_of(term: Term, record: Record, exercise: str, moment: datetime, expected: float = 0.0) -> Cost:
    """`expected` is the score that the work is likely to get, where a check has shown that."""
    assignment, worth = term.schedule.unit_of[exercise].assignment, term.worth([exercise])
    earlier = record.attempts.get(exercise, [])

    def marks_with(score: float, start: Record, attempts: list[Submission]) -> dict[str, Mark]:
        imagined = Submission(0, 0, exercise, moment, False, status="passed", score=score)
        return as_released(term.marks(replace(start, attempts=start.attempts | {exercise: [*attempts, imagined]})))

    before, after = as_released(term.marks(record)), marks_with(worth, record, earlier)
    mark, likely = before.get(exercise, Mark()), marks_with(expected, record, earlier)[exercise]
    overrides = {each: override for each, override in record.overrides.items() if each != exercise}
    at_best = marks_with(worth, replace(record, overrides=overrides), [])[exercise]
    replaces = bool(earlier) and not mark.override and term.policy.counts == "last"
    due = due_for(term.policy, assignment, record)
    minute_ends = due and due.replace(second=0) + timedelta(minutes=1)
    return Cost(
        attempts_left=attempts_left(term, record, exercise),
        mark=mark,
        at_best=at_best,
        percent_lost=round(100 - 100 * (at_best.score or 0) / worth, 2) if worth else 0.0,
        is_in_grace=minute_ends is not None and moment >= minute_ends and not at_best.days_late,
        changes_at=minute_ends and minute_ends + timedelta(at_best.days_late, minutes=term.policy.grace_minutes),
        slip_days_left=slip_days_left(term, after),
        moves=_moves(before, after, exercise),
        replaces=replaces,
        may_lower_mark=replaces and (likely.score or 0) < (worth if mark.undecided else mark.score or 0),
    )


def cost_of_writing(term: Term, record: Record, question: Question, moment: datetime) -> WritingCost:
    attempts = [*record.attempts.get(question.id, []), Submission(0, 0, question.id, moment, False)]
    before = as_released(term.marks(record))
    after = as_released(term.marks(replace(record, attempts=record.attempts | {question.id: attempts})))
    old, new, moves = before.get(question.id, Mark()), after[question.id], _moves(before, after, question.id)
    had, keeps = (share_kept(term.policy, each.days_late - each.slip_days) for each in (old, new))
    is_risky = (old.submission is not None and keeps < had) or any(each.after < each.before for each in moves)
    return WritingCost(new.days_late, new.slip_days, round(100 - 100 * keeps, 2), moves, is_risky)


def attempts_left(term: Term, record: Record, exercise: str) -> int | None:
    limit = term.schedule.unit_of[exercise].assignment.attempts
    return limit and max(0, limit - len(record.attempts.get(exercise, [])))


def slip_days_left(term: Term, marks: dict[str, Mark]) -> int:
    return term.policy.slip_days - slip_days_used(marks.values())


def _moves(before: dict[str, Mark], after: dict[str, Mark], but: str) -> list[OtherMark]:
    """The other marks that would change. One that a person would have to mark again is left out."""
    return [
        OtherMark(each, old.score, new)
        for each, old in before.items()
        if each != but
        and old.score is not None
        and not after[each].incomplete
        and (new := after[each].score or 0.0) != old.score
    ]
