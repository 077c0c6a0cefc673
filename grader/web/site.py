"""What every page works with."""

from typing import cast

from flask import abort, current_app, g

from grader.model.exercise import Exercise
from grader.term import Term
from grader.web.accounts import Account
from grader.web.background_grading import Marker
from grader.web.limits import Throttle
from grader.web.trials import Trials


class Site:
    def __init__(self, term: Term, marker: Marker, url: str):
        self.term, self.book, self.course, self.marker = term, term.book, term.course, marker
        self.schedule = term.schedule  # reads every exercise, so editing one changes nothing until a restart
        self.trials = Trials(term, marker)
        self.throttle = Throttle()
        self.url = url  # as users reach it, with no final slash. Links are made from this, never from a request's Host.


def site() -> Site:
    return cast(Site, current_app.extensions["site"])


def me() -> Account:
    return cast(Account, g.account)


def visible_exercise(exercise_id: str) -> Exercise:
    """To a student, one that is not released does not exist."""
    schedule = site().schedule
    if exercise_id not in site().course.ids or not (me().is_staff or schedule.is_open(exercise_id)):
        abort(404)
    return site().course.exercise(exercise_id)


def exercises_of(assignment: str | None) -> list[str]:
    """Without an assignment, all that are open."""
    course, schedule = site().course, site().schedule
    return course.select((), assignment) if assignment else list(filter(schedule.is_open, course.ids))


def parts_of(assignment: str | None) -> list[str]:
    """Likewise, with the questions."""
    course, schedule = site().course, site().schedule
    return (
        course.parts((), assignment) if assignment else list(filter(schedule.is_open, [*course.ids, *course.questions]))
    )
