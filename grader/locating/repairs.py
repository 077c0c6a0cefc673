"""Edits that mend a failure: which one step of the search finds, and how likely a slip each undoes."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from grader.locating.bench import Failure
from grader.locating.changes import CHANGES
from grader.locating.ranking import Step
from grader.locating.target import Target
from grader.model.experiment import Attempt, Describe, Edit, Outputs, Patch, Search, Searched

# In units of work: see sandbox/inside/lab/runner.py.
ONE_STEP = 150_000
ASKING, CONFIRMING = 500, 150  # one exchange with the sandbox; one run of one case, with its judging

MAX_SIFTED, MAX_CONFIRMED = 16, 4  # edits of one step
PLAIN, FAR_FETCHED = 2.0, 5.0  # degrees of oddness. A plain edit changes one thing for another of its sort


class Repair(NamedTuple):
    edit: Edit
    spot: int
    left: frozenset[Failure]  # what still fails with it
    oddness: float  # how unlikely a slip it undoes

    @property
    def cost(self) -> tuple[int, float]:
        return len(self.left), self.oddness


class Sign(IntEnum):
    """That an edit mends one of two bugs in an output, which it leaves wrong. From the weakest to the strongest."""

    NONE = 0
    RIGHT_VALUE = 1  # the edited expression becomes a right array
    FEWER_FAILURES = 2
    NEARER = 3  # the output becomes right but for a factor


@dataclass
class Budget:
    """For all the bugs of one answer."""

    work: float = 750_000


class Repairer:
    def __init__(self, target: Target, budget: Budget):
        self._target, self._bench, self._budget = target, target.bench, budget
        self.halves: dict[Repair, Sign] = {}
        self._attempts: dict[Patch, dict[int, set[Failure]]] = {}  # what each edit left wrong, in each case tried

    def repair(self, step: Step) -> Repair | None:
        """The best of the step's edits that mends the output on every public case, and spoils nothing."""
        partial = []
        for each in sorted(self._survivors(step), key=lambda each: each.cost)[:MAX_SIFTED]:
            if (sifted := self._attempted(each, self._target.few)) and sifted.left:
                partial.append(sifted)
            elif sifted and (confirmed := self._attempted(each, self._bench.confirming)):
                return confirmed
        best = sorted(partial, key=lambda each: each.cost)[:MAX_CONFIRMED]
        for _, tied in itertools.groupby(best, lambda each: len(each.left)):  # a few cases may not tell them apart
            if repairs := [*filter(None, (self._attempted(each, self._bench.confirming) for each in tied))]:
                return min(repairs, key=lambda each: each.cost)
        return None

    def _survivors(self, step: Step) -> Iterator[Repair]:
        """The edits that get the target's own case right."""
        target, bench, spot = self._target, self._bench, self._target.reading.traced.spots[step.spot]
        wanted = bench.wanted(target.position, target.names)
        search = Search(target.position, wanted, (spot.place.part, spot.offset), step.tier, step.only, ONE_STEP)
        searched = bench.ask(search, Searched)
        self._budget.work -= ASKING + max(searched.work, 0)
        lefts = [bench.wrong(target.position, outputs, target.names) for _, outputs in searched.tried]
        signs = [
            Sign.NEARER if target.is_nearer(outputs) else Sign(target.reading.is_news(value))
            for value, outputs in searched.tried
        ]
        numbers = [i for i, left in enumerate(lefts) if len(left) < len(target.names) or signs[i]]
        for i, edit in zip(numbers, bench.ask(Describe(numbers), list[Edit]) if numbers else (), strict=True):
            repair = Repair(edit, step.spot, frozenset(lefts[i]), _oddness(edit, step, target))
            if len(lefts[i]) < len(target.names):
                yield repair
            elif signs[i] == Sign.NEARER or repair.oddness <= PLAIN:
                self._note_half(repair, signs[i])

    def _attempted(self, repair: Repair, positions: list[int]) -> Repair | None:
        bench = self._bench
        known = self._attempts.setdefault(repair.edit.patch, {})
        if new := [i for i in positions if i not in known]:
            self._budget.work -= ASKING + CONFIRMING * len(new)
            results = zip(new, bench.ask(Attempt(new, repair.edit.patch), list[Outputs | None]), strict=True)
            known |= {i: bench.wrong(i, outputs, bench.judged(i)) for i, outputs in results}
        left = frozenset(each for i in positions for each in known[i])
        if self._target.is_mended(left):
            return repair._replace(left=left)
        has_fewer = len(left) < sum(i in positions for i, _ in bench.failures)
        if has_fewer and self._target.is_numbers and repair.oddness < FAR_FETCHED:
            self._note_half(repair, Sign.FEWER_FAILURES)
        return None

    def _note_half(self, repair: Repair, sign: Sign) -> None:
        self.halves[repair._replace(left=frozenset(self._bench.failures))] = sign


def _oddness(edit: Edit, step: Step, target: Target) -> float:
    """An addition or a deletion can make up for a slip elsewhere, so it is odder than a change."""
    is_of_output = edit.splice[2].startswith(f"({target.name} ")  # `dx` should be whole where it is assigned
    adds = edit.only_adds * (2.5 + edit.is_of_name * (2 + 2 * is_of_output))
    deletes = edit.change.startswith("extra-")
    unread = max(-1, min(edit.unread, 1))  # to leave a variable unread is seldom right, and to use one often is
    of_edit = step.tier + CHANGES[edit.change].far_fetched / 2 + adds + deletes + 2 * unread
    return of_edit + _innocence(step.spot, target)


def _innocence(spot: int, target: Target) -> float:
    """How much odder it makes any edit, that it is of this spot."""
    if target.narrowed and spot in target.narrowed.spots:
        return 0
    is_given, is_right = spot in target.from_starter, spot in target.reading.always_right
    return is_given * (0.5 + 2 * is_right) + bool(target.narrowed) + _passing_on(spot, target)


def _passing_on(spot: int, target: Target) -> float:
    """A slip in `dx = ...` can be made up for in `return dx, dW`, where it hardly ever is."""
    spots = target.reading.traced.spots
    if spots[spot].size > 1 or spots[spot].is_head:
        return 0
    return 2.5 if any(spots[each].variable == target.name for each in target.reading.sources_of(spot)) else 0.5
