"""Runs one step of the search: finds the edits that fix a failure, and rates how plausible each is."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from grader.locating.bench import Failure
from grader.locating.changes import CHANGES
from grader.locating.ranking import SearchStep
from grader.locating.target import Target
from grader.model.experiment import Confirm, Describe, Edit, Outputs, Patch, Search, Searched

# In units of work: see sandbox/inside/lab/runner.py.
ONE_STEP = 150_000
ASKING, CONFIRMING = 500, 150  # one exchange with the sandbox; one run of one case, with its judging
EVENT = 5  # a long case, such as a training run, is charged this for each event of its trace instead

MAX_SIFTED, MAX_CONFIRMED = 16, 4  # edits of one step
BY_CHANCE = 4  # times as many are sifted for an output such as True or False, which many edits get right by chance
PLAIN, FAR_FETCHED = 2.0, 5.0  # degrees of oddness. A plain edit changes one thing for another of its sort


class Repair(NamedTuple):
    edit: Edit
    spot: int
    left: frozenset[Failure]  # what still fails with it
    oddness: float  # higher if a student is less likely to make the mistake that it undoes

    @property
    def cost(self) -> tuple[int, float]:
        return len(self.left), self.oddness


class Clue(IntEnum):
    """Evidence that an edit fixes one of two bugs in an output that is still wrong. The weakest comes first."""

    NONE = 0
    RIGHT_VALUE = 1  # the edited expression becomes a right array
    FEWER_FAILURES = 2
    NEARER = 3  # the output becomes right except for a factor


@dataclass
class Budget:
    """The work that is left for all the bugs of one answer."""

    work: float = 750_000


class Repairer:
    def __init__(self, target: Target, budget: Budget):
        self._target, self._bench, self._budget = target, target.bench, budget
        self.halves: dict[Repair, Clue] = {}
        self._failures_with: dict[Patch, dict[int, set[Failure]]] = {}  # what each edit left wrong, in each case tried

    def repair(self, step: SearchStep) -> Repair | None:
        """The best of the step's edits that fixes the output on every public case, and breaks no other output."""
        partial, most = [], MAX_SIFTED * (1 if self._target.is_numbers else BY_CHANCE)
        for each in sorted(self._survivors(step), key=lambda each: each.cost)[:most]:
            if (sifted := self._confirmed(each, self._target.few)) and sifted.left:
                partial.append(sifted)
            elif sifted and (confirmed := self._confirmed(each, self._bench.confirming)):
                return confirmed
        best = sorted(partial, key=lambda each: each.cost)[:MAX_CONFIRMED]
        for _, tied in itertools.groupby(best, lambda each: len(each.left)):  # a few cases may not tell them apart
            if repairs := [*filter(None, (self._confirmed(each, self._bench.confirming) for each in tied))]:
                return min(repairs, key=lambda each: each.cost)
        return None

    def _survivors(self, step: SearchStep) -> Iterator[Repair]:
        """The edits that get the target's own case right."""
        target, bench, spot = self._target, self._bench, self._target.reading.traced.spots[step.spot]
        wanted = bench.wanted(target.position, target.names)
        search = Search(target.position, wanted, (spot.place.part, spot.offset), step.tier, step.only, ONE_STEP)
        searched = bench.ask(search, Searched)
        self._budget.work -= ASKING + max(searched.work, 0)
        lefts = [bench.wrong(target.position, outputs, target.names) for _, outputs in searched.tried]
        clues = [
            Clue.NEARER if target.is_nearer(outputs) else Clue(target.reading.is_news(value))
            for value, outputs in searched.tried
        ]
        numbers = [i for i, left in enumerate(lefts) if len(left) < len(target.names) or clues[i]]
        for i, edit in zip(numbers, bench.ask(Describe(numbers), list[Edit]) if numbers else (), strict=True):
            repair = Repair(edit, step.spot, frozenset(lefts[i]), _oddness(edit, step, target))
            if len(lefts[i]) < len(target.names):
                yield repair
            elif clues[i] == Clue.NEARER or repair.oddness <= PLAIN:
                self._note_half(repair, clues[i])

    def _confirmed(self, repair: Repair, positions: list[int]) -> Repair | None:
        bench = self._bench
        known = self._failures_with.setdefault(repair.edit.patch, {})
        if new := [i for i in positions if i not in known]:
            one_case = max(CONFIRMING, EVENT * len(self._target.reading.traced.events))
            self._budget.work -= ASKING + one_case * len(new)
            results = zip(new, bench.ask(Confirm(new, repair.edit.patch), list[Outputs | None]), strict=True)
            known |= {i: bench.wrong(i, outputs, bench.judged(i)) for i, outputs in results}
        left = frozenset(each for i in positions for each in known[i])
        if self._target.is_fixed(left):
            return repair._replace(left=left)
        has_fewer = len(left) < sum(i in positions for i, _ in bench.failures)
        if has_fewer and self._target.is_numbers and repair.oddness < FAR_FETCHED:
            self._note_half(repair, Clue.FEWER_FAILURES)
        return None

    def _note_half(self, repair: Repair, clue: Clue) -> None:
        self.halves[repair._replace(left=frozenset(self._bench.failures))] = clue


def _oddness(edit: Edit, step: SearchStep, target: Target) -> float:
    """Rates an edit. An addition or a deletion can cancel out a bug elsewhere, so it is odder than a change."""
    is_of_output = edit.splice[2].startswith(f"({target.name} ")  # `dx` should be whole where it is assigned
    turns_loop = edit.change == "direction" and target.reading.traced.spots[step.spot].is_head  # a usual mistake
    adds = (edit.only_adds and not turns_loop) * (2.5 + edit.is_of_name * (2 + 2 * is_of_output))
    deletes = edit.change.startswith("extra-")
    unread = max(-1, min(edit.unread, 1))  # to leave a variable unread is seldom right, and to use one often is
    of_edit = step.tier + CHANGES[edit.change].far_fetched / 2 + adds + deletes + 2 * unread
    return of_edit + _innocence(step.spot, target)


def _innocence(spot: int, target: Target) -> float:
    """The oddness to add to every edit of this spot, when there are reasons to think that the spot is right."""
    if target.narrowed and spot in target.narrowed.spots:
        return 0
    is_given, is_right = spot in target.from_starter, spot in target.reading.always_right
    return is_given * (0.5 + 2 * is_right) + bool(target.narrowed) + _passing_on(spot, target)


def _passing_on(spot: int, target: Target) -> float:
    """Extra oddness for a bare name. Editing `return dx, dW` can hide a bug in `dx = ...`, but is seldom right."""
    spots = target.reading.traced.spots
    if spots[spot].size > 1 or spots[spot].is_head:
        return 0
    return 2.5 if any(spots[each].variable == target.name for each in target.reading.sources_of(spot)) else 0.5
