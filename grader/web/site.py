"""What every page works with."""

from dataclasses import dataclass
from typing import cast

from flask import abort, current_app, g

from grader.course.course import Course
from grader.gradebook.database import Gradebook
from grader.model.exercise import Exercise
from grader.web.accounts import Account
from grader.web.marking import Marker
from grader.web.schedule import Schedule


@dataclass(frozen=True)
class Site:
    course: Course
    schedule: Schedule
    book: Gradebook
    marker: Marker
    url: str  # as users reach it, with no final slash. Links are made from this, never from a request's Host.


def site() -> Site:
    return cast(Site, current_app.extensions["site"])


def me() -> Account:
    return cast(Account, g.account)


def visible_exercise(exercise_id: str) -> Exercise:
    """To a student, one that is not released does not exist."""
    schedule = site().schedule
    if not (exercise_id in site().course.ids if me().is_staff else schedule.is_open(exercise_id)):
        abort(404)
    return site().course.exercise(exercise_id)


def exercises_of(assignment: str | None) -> list[str]:
    """Without an assignment, all that are open."""
    course, schedule = site().course, site().schedule
    return course.select((), assignment) if assignment else list(filter(schedule.is_open, course.ids))
