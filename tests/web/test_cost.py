"""What handing in would cost, and the questions that come before it."""

import re
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from grader.course.course import Course
from grader.gradebook.submissions import Submission
from grader.term import Term
from grader.term.cost import OtherMark, cost_of
from grader.term.marks import Record
from grader.web import student as student_pages
from tests.web.stage import LIMITED, OPEN, RIGHT, WRONG

DUE = datetime(2020, 1, 15, 12, tzinfo=UTC)
COURSE = f"""
title: A term
policy: {{timezone: UTC, percent_per_day: 10, slip_days: 2, grace_minutes: 30}}
assignments:
  - {{id: one, title: One, exercises: [{LIMITED}], due: 2020-01-15 12:00, attempts: 2}}
  - {{id: two, title: Two, exercises: [{OPEN}], due: 2020-01-15 12:00}}
"""


@pytest.fixture(scope="module")
def slipping(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("slipping")).joinpath("course.yaml").write_text(COURSE)
    return Course(folder)


def cost(course, attempts=(), expected=0, overrides=None, **late):
    """At LIMITED, which is worth 4. Each attempt is an exercise, its score and its days late."""
    record = Record(overrides=overrides or {})
    for number, (exercise, score, days) in enumerate(attempts, 1):
        made = Submission(number, 1, exercise, DUE + timedelta(days), False, status=score and "failed", score=score)
        record.attempts.setdefault(exercise, []).append(made)
    return cost_of(Term(None, course), record, LIMITED, DUE + timedelta(**late), expected)


@pytest.mark.parametrize(
    ("late", "is_in_grace", "days", "slip_days_left", "percent", "at_most"),
    [
        ({"seconds": 59}, False, 0, 2, 0, 4),
        ({"minutes": 30, "seconds": 59}, True, 0, 2, 0, 4),
        ({"minutes": 31}, False, 1, 1, 0, 4),
        ({"days": 5}, False, 5, 0, 30, 2.8),
        ({"days": 50}, False, 50, 2, 100, 0),
    ],
)
def test_the_penalty_is_that_of_this_minute(slipping, late, is_in_grace, days, slip_days_left, percent, at_most):
    found = cost(slipping, **late)
    assert (found.is_in_grace, found.at_best.days_late, found.slip_days_left) == (is_in_grace, days, slip_days_left)
    assert (found.percent_lost, found.at_best.score, found.risks) == (percent, at_most, [])
    change = (found.changes_at - DUE).total_seconds()
    assert [cost(slipping, seconds=change + each).at_best.days_late for each in (-1, 0)] == [days, days + 1]


def test_slip_days_that_are_taken_from_another_assignment_move_its_mark(slipping):
    found = cost(slipping, [(OPEN, 6, 2)], days=1)
    assert (found.moves, found.slip_days_left, found.risks) == ([OtherMark(OPEN, 6, 5.4)], 0, ["lowers-other-mark"])


def test_only_an_attempt_that_may_lower_the_mark_is_said_to(slipping):
    best = Course(slipping.folder)
    best.spec = replace(best.spec, policy=replace(best.spec.policy, counts="best"))
    three, staffs = [(LIMITED, 3, 0)], {LIMITED: SimpleNamespace(score=3)}
    assert cost(slipping, three).risks == ["last-attempt", "lowers-mark"]
    assert cost(slipping, three, expected=4, days=5).may_lower_mark
    assert cost(slipping, [(LIMITED, None, 0)], expected=3).may_lower_mark  # it is still being graded
    assert not cost(slipping, three, expected=3).may_lower_mark
    assert not cost(best, three).may_lower_mark and not cost(slipping, three, overrides=staffs).may_lower_mark


def test_the_site_asks_before_the_last_attempt_and_before_a_better_mark_is_replaced(term):
    def is_asked(code, exercise=OPEN, **more):
        return (
            "Nothing is handed in yet" in term.student.post(f"/exercises/{exercise}/attempts", code=code, **more).text
        )

    assert not is_asked("x = 1", LIMITED) and term.stored()
    assert is_asked("x = 2", LIMITED) and is_asked("x = 2", LIMITED, agreed="anything else")
    assert not is_asked(WRONG) and term.stored() and not is_asked(WRONG) and is_asked(RIGHT)
    term.student.finished(term.student.type(RIGHT, press="check"))
    assert not is_asked(RIGHT) and len(term.stored()) == 3
    term.student.finished(term.student.type(WRONG, press="check"))
    assert is_asked(WRONG) and len(term.stored()) == 3


def test_pages_tell_of_slip_days_and_one_from_before_the_deadline_is_questioned(open_term, slipping, monkeypatch):
    def words(page):
        return " ".join(re.sub("<.*?>", "", page.text).split())

    term = open_term(course=slipping).populate()
    for module in (student_pages, student_pages.intake):
        monkeypatch.setattr(module, "now", lambda: DUE + timedelta(days=2))
    assert "The cost has changed" in term.student.post(f"/exercises/{OPEN}/attempts", code=RIGHT, days_late=0).text
    term.student.submit(RIGHT, days_late=0), term.stored()
    assert "You have 0 of 2 slip days left" in words(term.student.get("/"))
    page = words(term.student.get(f"/exercises/{LIMITED}"))
    assert "2 of 2 attempts left. Now it is 2 days late: it uses 2 slip days, which leaves you 0." in page
    assert "“Place the transpose” would fall from 6 to 4.8" in page
