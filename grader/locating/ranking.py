"""The order in which edits are tried: by how likely a spot is to hold the bug, and a tier to hold its repair."""

import math
from typing import NamedTuple

from grader.diagnosis.rules import SWEEP, form_of
from grader.locating.suspects import Standing
from grader.locating.target import Target

# What each fact adds to the log-odds that a spot is the faulty one. Rounded from a logistic fit to the benchmark's
# tuning sets. A poor weight costs only budget: a line is blamed for a confirmed repair, never for its rank.
STANDINGS = {
    Standing.SUSPECT: 0.0,
    Standing.AT_TIMES: -0.8,
    Standing.BORDER: -0.8,
    Standing.CLEARED: -1.3,
    Standing.ELSEWHERE: -1.9,
}
MAKES_A_VALUE, IS_HEAD, IS_CONSTANT, IS_AFTER_UNREAD = 1.4, 0.5, 0.7, 1.6
FEEDS_A_SUSPECT, IS_RIGHT, IS_TRUE_GRADIENT, LATER_SUSPECT = 1.0, -1.5, -1.7, -0.5
ONLY_IN_FAILING, ALSO_IN_PASSING = 1.8, -0.9

# How much more work it takes, on average, to find a repair in each tier than in the first.
TIERS = {1: 1.0, 2: 6.0, 3: 30.0, 4: 80.0}
COUNTING_TIER_2 = 2.0  # a spot that only counts has few edits there


class Step(NamedTuple):
    spot: int
    tier: int
    only: tuple[str, ...] = ()  # these kinds of change


def plan_for(target: Target) -> list[Step]:
    reading, odds = target.reading, _odds(target)
    valued = {event.spot for event in reading.traced.events if event.prints}

    def lateness(step: Step) -> float:
        work = COUNTING_TIER_2 if step.tier == 2 and step.spot not in valued else TIERS[step.tier]
        return math.log(work) - odds[step.spot]

    spots = [i for i, spot in enumerate(reading.traced.spots) if spot.owner not in target.bench.spared]
    return sorted((Step(spot, tier) for spot in reversed(spots) for tier in TIERS), key=lateness)


def _odds(target: Target) -> list[float]:
    reading, events = target.reading, target.reading.traced.events
    made = (events[i] for i in reading.unconfirmed if events[i].is_new)
    feeding = {events[source].spot for event in made for source in event.sources if source < len(events)}
    right = {event.spot for event in events} - {e.spot for i, e in enumerate(events) if i not in reading.right}
    suspects = sorted(spot for spot in reading.making if reading.standings[spot] <= Standing.AT_TIMES)
    form = form_of(target.case.stage)
    # The sweep runs in every case, so the code that only its own cases reach is some operation's, and less suspect.
    only_here, elsewhere = (ALSO_IN_PASSING, 0.0) if form == SWEEP else (ONLY_IN_FAILING, ALSO_IN_PASSING)
    return [
        STANDINGS[reading.standings[i]]
        + MAKES_A_VALUE * (i in reading.making or (i in reading.holding and bool(spot.variable)))
        + IS_HEAD * spot.is_head
        + IS_CONSTANT * spot.is_constant
        + IS_AFTER_UNREAD * spot.is_after_unread
        + FEEDS_A_SUSPECT * (i in feeding)
        + IS_RIGHT * (i in right)
        + IS_TRUE_GRADIENT * (i in reading.gradient_of)
        + LATER_SUSPECT * (math.log1p(suspects.index(i)) if i in suspects else 0.0)
        + (only_here if i in target.only_here else elsewhere if target.only_here else 0.0)
        for i, spot in enumerate(reading.traced.spots)
    ]
