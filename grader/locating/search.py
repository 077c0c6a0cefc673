"""The search for a repair: try edits, the likeliest first, and confirm on every public case what survives one."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grader.locating.bench import Failure
from grader.locating.changes import CHANGES
from grader.locating.ranking import Step, plan_for
from grader.locating.suspects import Standing
from grader.locating.target import Target
from grader.model.experiment import Attempt, Attempted, Edit, Search, Searched, Trace, Traced
from grader.model.observation import Place

# In units of work: see sandbox/inside/lab/experiments.py. Each round gets three times the last.
FIRST_ROUND, RIVALS_ROUND, LARGEST_ROUND = 15_000, 90_000, 300_000
CONFIRMING = 150  # one run of one case, with its judging
MAX_SURVIVORS, MANY, MAX_RIVALS, MAX_HALVES = 50, 12, 5, 2
ABSORBED = ("scale", "sign", "constant", "reduction")  # another line can often make up for these
DELETIONS = ("extra-factor", "extra-term", "extra-call")  # these may take out what a wrong value brought in
RUNS_A_JOB = 100


class Repair(NamedTuple):
    edit: Edit
    spot: int
    left: frozenset[Failure]  # what still fails with it
    oddness: int  # how unlikely a slip it undoes
    rivals: tuple[Edit, ...] = ()  # on other lines, and as good by every measure

    @property
    def cost(self) -> tuple[int, int]:
        return len(self.left), self.oddness


@dataclass
class Budget:
    """For all the bugs of one answer."""

    work: float = 750_000


class Hunt:
    def __init__(self, target: Target, budget: Budget, earlier: Sequence["Hunt"] = ()):
        """What the `earlier` hunts tried in vain, on spots that feed their outputs too, is not tried again."""
        self.target, self.bench, self.reading, self.budget = target, target.bench, target.reading, budget
        in_vain = {each for hunt in earlier for each in hunt._in_vain()}
        self._whole_plan = plan_for(target)
        self._plan = [step for step in self._whole_plan if self._named(step) not in in_vain]
        self._allowance = float(FIRST_ROUND)
        self._found: list[Repair] = []
        self._halves: dict[Repair, int] = {}  # each with how strong the sign is

    def repair(self, work: float = math.inf) -> Repair | None:
        """The best that so much work finds. Called again, it goes on from where it stopped."""
        floor = max(self.budget.work - work, 0)
        while self._plan and self.budget.work > floor and not any(map(self._is_convincing, self._found)):
            found, self._plan = self._round(self._plan, min(self._allowance, self.budget.work - floor))
            self._found, self._allowance = self._found + found, min(3 * self._allowance, LARGEST_ROUND)
        if self._found and (rivals := self._rivals_of(min(self._found, key=lambda each: each.cost), self._plan)):
            self._found += self._round(rivals, RIVALS_ROUND)[0]
        return self._best(self._found)

    def halves(self) -> list[Repair]:
        """The new edits that may each mend one of two bugs in the output, though they leave it wrong."""
        ranked = sorted(self._halves, key=lambda each: (-self._halves[each], each.cost))
        self._halves.clear()
        return _first_of_each_line(ranked)[:MAX_HALVES]

    def mends(self, left: frozenset[Failure]) -> bool:
        """Whether an answer with these failures has the output right on every case, and nothing spoiled."""
        return left <= self.bench.failures and any(left.isdisjoint(group) for group in self.target.groups)

    def _named(self, step: Step) -> tuple[Place, int, int]:
        """The same in every hunt on one text."""
        spot = self.reading.traced.spots[step.spot]
        return spot.place, spot.offset, step.tier

    def _in_vain(self) -> set[tuple[Place, int, int]]:
        tried = {*self._whole_plan} - {*self._plan}
        return {self._named(step) for step in tried if self.reading.standings[step.spot] <= Standing.AT_TIMES}

    def _rivals_of(self, best: Repair, untried: list[Step]) -> list[Step]:
        """It may only make up for a slip on another line. The more far-fetched it is, the wider the look."""
        kinds = (best.edit.change, *ABSORBED)
        near = (spot for spot, standing in self.reading.standings.items() if standing <= Standing.BORDER)
        wide = sorted(near, key=lambda spot: abs(spot - best.spot))
        is_doubtful = bool(best.left) or best.oddness > 1 or best.edit.change in DELETIONS
        steps = [Step(spot, 1) for spot in (wide if is_doubtful else self.reading.leading_to(best.spot))]
        if is_doubtful or best.edit.change in ABSORBED:
            steps += (Step(spot, tier, kinds) for spot in wide for tier in (1, 2) if Step(spot, tier) not in steps)
        steps = [step for step in steps if step._replace(only=()) in untried]
        steps.sort(key=lambda step: abs(step.spot - best.spot))
        return [*steps, *(step for step in untried if is_doubtful and step.tier == 1 and step not in steps)]

    def _is_convincing(self, repair: Repair) -> bool:
        """An edit that mends a small share of the failures may do so by chance."""
        return len(repair.left) <= 0.75 * len(self.bench.failures)

    def _round(self, plan: list[Step], allowance: float) -> tuple[list[Repair], list[Step]]:
        """The repairs that one job finds, and what is left of the plan."""
        target, spots = self.target, self.reading.traced.spots
        asked = [(spots[step.spot].place.part, spots[step.spot].offset, step.tier, step.only) for step in plan]
        search = Search(target.call, self.bench.wanted(target.position, target.names), asked, allowance)
        (searched,) = self.bench.run([(search, Searched)])
        self.budget.work -= max(searched.work, FIRST_ROUND)
        survivors = []
        for at, edit, outputs in (each for each in searched.tried if each[1].change in CHANGES):
            left = self.bench.wrong(target.position, outputs, target.names)
            repair = Repair(edit, plan[at].spot, frozenset(left), _oddness(edit))
            if len(left) < len(target.names):
                survivors.append(repair)
            elif signs := 2 * target.is_nearer(outputs) + (repair.oddness < 2 and self.reading.is_news(edit.value)):
                self._halves[repair._replace(left=frozenset(self.bench.failures))] = signs
        return self._confirmed(_in_turns(survivors)[:MAX_SURVIVORS]), plan[max(searched.done, 1) :]

    def _confirmed(self, survivors: list[Repair]) -> list[Repair]:
        """Those that mend the output on every public case and spoil nothing. Many are first sifted on a few cases."""
        everything, failing = self.bench.positions, {i for i, _ in self.bench.failures}
        small = self.bench.small
        own = small({i for group in self.target.groups for i, _ in group})
        if len(survivors) > MANY:
            survivors = _in_turns(self._attempted(survivors, _spread(own, 3)))[:MANY]
        if len(survivors) == 1 or len(survivors) * len(everything) <= RUNS_A_JOB:
            return list(self._attempted(survivors, everything))
        few = {*_spread(own, 4), *_spread(small(failing), 4), *_spread(small({*everything} - failing), 4)}
        sifted = _in_turns(self._attempted(survivors, sorted(few)))
        best = _best_of_each_line(sifted)[:MAX_RIVALS]
        spare = [each for each in sifted if each not in best][:3]
        return list(self._attempted(best, everything)) or list(self._attempted(spare, everything))

    def _attempted(self, repairs: Sequence[Repair], positions: Sequence[int]) -> Iterator[Repair]:
        bench, calls = self.bench, [self.bench.call(i) for i in positions]
        self.budget.work -= CONFIRMING * len(repairs) * len(positions)
        answers = bench.run([(Attempt(calls, each.edit.patch), Attempted) for each in repairs])
        for repair, answer in zip(repairs, answers, strict=True):
            results = zip(positions, answer.results, strict=True)
            left = frozenset(each for i, outputs in results for each in bench.wrong(i, outputs, bench.judged(i)))
            if self.mends(left):
                yield repair._replace(left=left)
            elif len(left) < len(bench.failures) and self.target.is_numbers and repair.oddness < 3:
                # The other bug shows on other cases only.
                self._halves[repair._replace(left=frozenset(bench.failures))] = 3

    def _best(self, found: list[Repair]) -> Repair | None:
        """Several lines may each absorb one factor. The faulty one's repair also mends the values after it."""
        if len(rivals := _best_of_each_line(found)) < 2:
            return next(iter(rivals), None)
        ranks = {each: (-right, each.cost) for each, right in zip(rivals, self._rights(rivals), strict=True)}
        spots, leading = self.reading.traced.spots, (each for each in rivals if ranks[each] == min(ranks.values()))
        best, *tied = sorted(leading, key=lambda each: (spots[each.spot].is_head, each.spot))
        return best._replace(rivals=tuple(each.edit for each in tied))

    def _rights(self, repairs: Sequence[Repair]) -> list[int]:
        traces = self.bench.run([(Trace(self.target.call, repair=each.edit.patch), Traced) for each in repairs])
        return list(map(self.reading.count_right, traces))


def _oddness(edit: Edit) -> int:
    """To add to a bare name can make up for any slip before it, and to leave a variable unread is seldom right."""
    return CHANGES[edit.change].far_fetched + edit.only_adds * (2 + edit.is_of_name) + 2 * max(-1, min(edit.unread, 1))


def _in_turns(repairs: Iterable[Repair]) -> list[Repair]:
    """The best of each spot, then the second best of each, and so on."""
    turns: dict[int, int] = {}
    ranked = []
    for each in sorted(repairs, key=lambda each: each.cost):
        turns[each.spot] = turns.get(each.spot, -1) + 1
        ranked.append((len(each.left), turns[each.spot], each))
    return [each for *_, each in sorted(ranked, key=lambda entry: entry[:2])]


def _best_of_each_line(repairs: list[Repair]) -> list[Repair]:
    """Among those that mend the most."""
    ordered = sorted(repairs, key=lambda each: each.cost)
    return _first_of_each_line([each for each in ordered if len(each.left) == len(ordered[0].left)])


def _first_of_each_line(repairs: list[Repair]) -> list[Repair]:
    first: dict[Place, Repair] = {}
    for each in repairs:
        first.setdefault(each.edit.place, each)
    return list(first.values())


def _spread(items: list[int], count: int) -> list[int]:
    return items if len(items) <= count else [items[i * (len(items) - 1) // (count - 1)] for i in range(count)]
