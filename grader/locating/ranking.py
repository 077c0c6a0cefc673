"""The order in which edits are tried: by how likely a spot is to hold the bug, and a tier to hold its repair."""

import math
from collections import Counter
from typing import NamedTuple

from grader.diagnosis.engine_operations import SWEEP, form_of
from grader.locating.suspects import Suspicion
from grader.locating.target import Target

# What each fact adds to the log-odds that a spot is the faulty one. `python -m benchmarks.locating.fit` fits them.
WEIGHTS = {
    "suspect": 0.9,
    "suspect at times": 0.6,
    "cleared": -0.9,
    "elsewhere": -0.7,
    "has numbers": -0.6,
    "makes a value": 1.0,
    "names the wrong output": 1.0,
    "feeds a suspect": 0.7,
    "first suspect of a chain": 0.4,
    "suspects before it": -0.1,
    "right": -0.8,
    "right at times": -0.4,
    "true gradient": -2.4,
    "after an unread variable": 1.8,
    "runs only in failing cases": 0.7,
    "runs in passing cases too": -1.7,
    "unchanged from the starter": -2.5,  # fitted at -3.5, but some starters hold the bug that is to be found
    "only renames": 0.8,
    "size": 0.4,
    "first wrong gradient": 3.0,  # chosen, not fitted
}

# How much more work it takes, on average, to find a repair in each tier than in the first.
TIERS = {1: 1.0, 2: 14.0, 3: 60.0, 4: 70.0}
BARE = 0.5  # a line such as `dz = dh` has often lost a factor or a term
PASSED_ON = 6.0  # a name in `return dx, dw, db` hardly ever has


class SearchStep(NamedTuple):
    spot: int
    tier: int
    only: tuple[str, ...] = ()  # these kinds of change


def chances(target: Target) -> dict[int, float]:
    """For each spot that may be suspected, the probability that it is the faulty one."""
    facts = facts_of_spots(target)
    odds = {i: math.exp(sum(WEIGHTS[name] * value for name, value in own.items())) for i, own in facts.items()}
    total = sum(odds.values())
    return {i: each / total for i, each in odds.items()}


def plan_for(target: Target, chance: dict[int, float]) -> list[SearchStep]:
    """The most chance for the work comes first. A larger spot has more edits."""
    spots = target.reading.traced.spots
    on_line = Counter(spot.place for spot in spots)

    def work(step: SearchStep) -> float:
        spot, of_tier = spots[step.spot], TIERS[step.tier]
        if step.tier > 1 and spot.size == 1 and on_line[spot.place] > 2:
            of_tier *= PASSED_ON
        elif step.tier == 2 and spot.size <= 3 and not spot.is_head:
            of_tier *= BARE
        return float(of_tier * max(spot.size, 1) ** 0.6)

    steps = (SearchStep(spot, tier) for spot in reversed(chance) for tier in TIERS)
    return sorted(steps, key=lambda step: work(step) / chance[step.spot])


def facts_of_spots(target: Target) -> dict[int, dict[str, float]]:
    reading = target.reading
    events, suspicion = reading.traced.events, reading.suspicion
    unconfirmed = {i for i in reading.unconfirmed if events[i].is_new}
    feeding = {events[source].spot for i in unconfirmed for source in events[i].sources if source < len(events)}
    first = {events[i].spot for i in unconfirmed}
    first -= {events[i].spot for i in unconfirmed if not unconfirmed.isdisjoint(events[i].sources)}
    suspects = sorted(spot for spot in reading.making if suspicion[spot] <= Suspicion.AT_TIMES)
    with_numbers = {event.spot for event in events if event.prints}
    right_outputs = {*target.bench.judged(target.position)} - {name for _, name in target.bench.failures}
    # The sweep runs in every case, so the code that only its own cases reach is some operation's, and less suspect.
    is_sweep = form_of(target.case.stage) == SWEEP
    narrowed = target.narrowed
    possible = narrowed.possible if narrowed else range(len(reading.traced.spots))
    return {
        i: {
            "suspect": suspicion[i] == Suspicion.SUSPECT,
            "suspect at times": suspicion[i] == Suspicion.AT_TIMES,
            "cleared": suspicion[i] == Suspicion.CLEARED,
            "elsewhere": suspicion[i] == Suspicion.ELSEWHERE,
            "has numbers": i in with_numbers,
            "makes a value": i in reading.making,
            "names the wrong output": i in reading.holding and i not in reading.making and bool(spot.variable),
            "feeds a suspect": i in feeding,
            "first suspect of a chain": i in first,
            "suspects before it": math.log1p(suspects.index(i)) if i in suspects else 0,
            "right": i in reading.always_right,
            "right at times": i in reading.ever_right and i not in reading.always_right,
            "true gradient": i in reading.gradient_of,
            "after an unread variable": spot.is_after_unread,
            "runs only in failing cases": i in target.only_here and not is_sweep,
            "runs in passing cases too": bool(target.only_here) and (i in target.only_here) == is_sweep,
            "unchanged from the starter": i in target.from_starter,
            "only renames": bool(spot.variable) and spot.size == 2 and i in with_numbers,
            "first wrong gradient": narrowed is not None and i in narrowed.spots,
            "size": math.log(min(max(spot.size, 1), 100)),
        }
        for i, spot in enumerate(reading.traced.spots)
        if (i in possible or spot.is_constant)
        and spot.owner not in target.bench.spared
        and not (spot.is_constant and spot.variable in right_outputs)
    }
