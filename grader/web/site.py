"""The site's shared state, and what the current visitor is allowed to see."""

from typing import cast

from flask import abort, current_app, g, request

from grader.course.schema import Hold
from grader.model.exercise import Exercise
from grader.model.variants import is_for_practice
from grader.term import Term
from grader.term.exams import Sittings
from grader.term.sitting import Sitting
from grader.web.accounts import Account
from grader.web.background_grading import BackgroundGrader
from grader.web.limits import Throttle
from grader.web.load_checks import Loadings
from grader.web.trials import Trials


class Site:
    def __init__(self, term: Term, background: BackgroundGrader, url: str):
        self.term, self.book, self.course, self.background = term, term.book, term.course, background
        self.schedule = term.schedule  # reads every exercise, so editing one changes nothing until a restart
        self.trials, self.loadings = Trials(term, background), Loadings(term, background)
        self.throttle = Throttle()
        self.url = url  # as users reach it, with no final slash. Links are made from this, never from a request's Host.


def site() -> Site:
    return cast(Site, current_app.extensions["site"])


def me() -> Account:
    return cast(Account, g.account)


def my_sittings() -> Sittings:
    """By assignment, read once in a request. Staff have none."""
    if "sittings" not in g:
        g.sittings = {} if me().is_staff else site().term.exams.sittings(me().student_id)
    return cast(Sittings, g.sittings)


def sitting_for(part: str) -> Sitting | None:
    return my_sittings().get(site().term.scope_of.get(part, ""))


def held_from_me(part: str) -> Hold | None:
    return sitting.held if (sitting := sitting_for(part)) else None


def is_open_to_me(part: str) -> bool:
    """It is released and, if it is timed, the student has started."""
    return site().schedule.is_open(part) and not ((sitting := sitting_for(part)) and sitting.is_sealed)


def visible_exercise(exercise_id: str) -> Exercise:
    """The student's own variant, or the practice problem that the path names. Staff may ask for any ?variant=.

    To a student, an exercise that is not released, or not started, does not exist.
    """
    course = site().course
    if (variant := g.problem) is not None:
        if not (is_for_practice(variant) and practice_levels(exercise_id)):
            abort(404)
    elif exercise_id not in course.ids or not (me().is_staff or is_open_to_me(exercise_id)):
        abort(404)
    elif not me().is_staff:
        variant = site().term.variants.give(me().student_id, exercise_id)
    elif (variant := request.args.get("variant", 0, int)) and variant not in course.on_offer(exercise_id):
        abort(404)
    return course.recipe(exercise_id, variant).exercise


def practice_levels(exercise_id: str) -> tuple[str, ...]:
    """The levels at which this visitor may practise an exercise.

    An exercise in no assignment is always open for practice. Any other is open while Check gives feedback on it.
    """
    unit = site().schedule.unit_of.get(exercise_id)
    has_feedback = (
        unit and unit.assignment.check_and_run and is_open_to_me(exercise_id) and not held_from_me(exercise_id)
    )
    is_offered = unit and (me().is_staff or not unit.is_offered or has_feedback)
    return site().course.levels(exercise_id) if is_offered else ()


def exercises_of(assignment: str | None) -> list[str]:
    """Without an assignment, all that are open to whoever asks."""
    course = site().course
    return course.select((), assignment) if assignment else list(filter(is_open_to_me, course.ids))


def parts_of(assignment: str | None) -> list[str]:
    """Like `exercises_of`, with the questions."""
    course, schedule = site().course, site().schedule
    return (
        course.parts((), assignment) if assignment else list(filter(schedule.is_open, [*course.ids, *course.questions]))
    )
