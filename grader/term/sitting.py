"""Where one student stands in one exam: an assignment that holds results back, or has a time limit."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from grader.course.policy import Policy
from grader.course.schema import Assignment, Hold

_LATEST = datetime(9000, 1, 1, tzinfo=UTC)  # so that adding to a deadline cannot overflow


class Sitting(NamedTuple):
    assignment: Assignment
    extra_minutes: int
    due: datetime | None  # with the extension and the extra time
    started_at: datetime | None
    ends_at: datetime | None  # the first moment at which work is refused
    is_over: bool  # nothing more can be started or handed in
    has_own_time: bool  # their clock is running, or a deadline later than the class's is still to come
    held: Hold | None  # what they may not see now

    @property
    def minutes(self) -> int | None:
        return self.assignment.minutes and self.assignment.minutes + self.extra_minutes

    @property
    def is_sealed(self) -> bool:
        """Whether it is timed and not yet started, so that the student cannot read it."""
        return self.minutes is not None and self.started_at is None

    def with_results_out(self) -> "Sitting":
        """The sitting once results are released. That ends the exam, except for a student who still has time."""
        return self if self.has_own_time else self._replace(held=None, is_over=True)


def sitting_of(
    policy: Policy,
    assignment: Assignment,
    moment: datetime,
    extension: datetime | None = None,
    extra_minutes: int = 0,
    started_at: datetime | None = None,
) -> Sitting:
    """One student's sitting at that moment, assuming that the results are still held."""
    usual, limit = policy.deadline(assignment.due), assignment.minutes
    extra = timedelta(minutes=extra_minutes if limit else 0)
    due = usual and min(max(usual, extension or usual), _LATEST) + extra
    late_from = due and due.replace(second=0, microsecond=0) + timedelta(minutes=1 + policy.grace_minutes)
    if limit:
        ends_at = min(filter(None, (due, started_at and started_at + timedelta(minutes=limit) + extra)), default=None)
    else:
        ends_at = late_from if assignment.hold_until == "due" else None
    is_over = ends_at is not None and moment >= ends_at
    is_extended = bool(usual and due and late_from and due > usual and moment < late_from)
    has_own_time = not is_over and (is_extended or bool(limit and started_at))
    return Sitting(assignment, extra_minutes, due, started_at, ends_at, is_over, has_own_time, assignment.hold)
