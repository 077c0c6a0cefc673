"""The search for a repair: try edits, the likeliest first, and confirm on every public case what survives one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grader.diagnosis.rules import form_of
from grader.locating.bench import Failure
from grader.locating.changes import CHANGES
from grader.locating.suspects import Standing
from grader.locating.target import Target
from grader.model.experiment import Attempt, Attempted, Edit, Search, Searched, Trace, Traced

# In units of work: see sandbox/inside/lab/experiments.py. Each round gets three times the last.
FIRST_ROUND, RIVALS_ROUND, LARGEST_ROUND = 15_000, 70_000, 300_000
CONFIRMING = 150  # one run of one case, with its judging
TIERS = {1: 1.0, 2: 5.0, 3: 18.0, 4: 24.0}  # how much less likely an edit of each is to be the repair
MAX_SURVIVORS, MANY, MAX_RIVALS = 50, 12, 5
ABSORBED = ("scale", "sign", "constant", "reduction")  # another line can often make up for these
RUNS_A_JOB = 100


class Step(NamedTuple):
    spot: int
    tier: int
    only: tuple[str, ...] = ()  # these kinds of change


class Repair(NamedTuple):
    edit: Edit
    spot: int
    left: frozenset[Failure]  # what still fails with it
    rivals: tuple[Edit, ...] = ()  # on other lines, and as good by every measure

    @property
    def cost(self) -> tuple[int, int]:
        return len(self.left), CHANGES[self.edit.change].far_fetched + 2 * self.edit.only_adds


@dataclass
class Budget:
    """For all the bugs of one answer."""

    work: float = 700_000


class Hunt:
    def __init__(self, target: Target, budget: Budget):
        self.target, self.bench, self.reading, self.budget = target, target.bench, target.reading, budget

    def repair(self) -> Repair | None:
        """The best that the budget finds."""
        plan, allowance, found = self._plan(), float(FIRST_ROUND), list[Repair]()
        while plan and self.budget.work > 0 and not any(map(self._is_convincing, found)):
            more, plan = self._round(plan, min(allowance, self.budget.work, LARGEST_ROUND))
            found, allowance = found + more, 3 * allowance
            if allowance > LARGEST_ROUND and (best := self._best(found)):
                return best  # what is left of the budget is for the second bug
        if found and (rivals := self._rivals_of(min(found, key=lambda each: each.cost), plan)):
            found += self._round(rivals, RIVALS_ROUND)[0]
        return self._best(found)

    def _plan(self) -> list[Step]:
        reading = self.reading
        passing_on = {
            event.spot for event in reading.traced.events if any(total for _, total in event.prints)
        } - reading.making

        def doubt(spot: int) -> float:
            return reading.standings[spot] + (spot in passing_on) - 2.5 * (spot in self.target.only_here)

        def order(spot: int) -> tuple[float, int]:
            """The first suspect, or else the last spot before the suspects."""
            return doubt(spot), spot if reading.standings[spot] <= Standing.AT_TIMES else -spot

        ranked = sorted(reading.standings, key=order)
        weights = {spot: 1 + 0.15 * rank + 0.8 * (doubt(spot) - doubt(ranked[0])) for rank, spot in enumerate(ranked)}

        is_one_operation = bool(self.target.only_here and form_of(self.target.case.stage).operation)

        def lateness(step: Step) -> float:
            is_count = step.spot not in reading.making and step.spot not in passing_on  # these have few edits
            has_alibi = is_one_operation and step.spot not in self.target.only_here
            return weights[step.spot] * (2.5 if is_count and step.tier == 2 else TIERS[step.tier]) * (1 + 3 * has_alibi)

        return sorted((Step(spot, tier) for spot in ranked for tier in TIERS), key=lateness)

    def _rivals_of(self, best: Repair, untried: list[Step]) -> list[Step]:
        """It may only make up for a slip on another line. The more far-fetched it is, the wider the look."""
        kinds = (best.edit.change, *ABSORBED)
        near = (spot for spot, standing in self.reading.standings.items() if standing <= Standing.BORDER)
        wide = sorted(near, key=lambda spot: abs(spot - best.spot))
        is_doubtful = bool(best.left) or best.cost[1] > 1
        steps = [Step(spot, 1) for spot in (wide if is_doubtful else self.reading.leading_to(best.spot))]
        if is_doubtful or best.edit.change in ABSORBED:
            steps += (Step(spot, tier, kinds) for spot in wide for tier in (1, 2) if Step(spot, tier) not in steps)
        steps.sort(key=lambda step: abs(step.spot - best.spot))
        return [step for step in steps if step._replace(only=()) in untried]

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
            if len(left) < len(target.names):
                survivors.append(Repair(edit, plan[at].spot, frozenset(left)))
        return self._confirmed(_in_turns(survivors)[:MAX_SURVIVORS]), plan[max(searched.done, 1) :]

    def _confirmed(self, survivors: list[Repair]) -> list[Repair]:
        """Those that mend the output on every public case and spoil nothing. Many are first sifted on a few cases."""
        everything, failing = self.bench.positions, {i for i, _ in self.bench.failures}
        own = sorted({i for group in self.target.groups for i, _ in group})
        if len(survivors) > MANY:
            survivors = _in_turns(self._attempted(survivors, _spread(own, 3)))[:MANY]
        if len(survivors) == 1 or len(survivors) * len(everything) <= RUNS_A_JOB:
            return list(self._attempted(survivors, everything))
        few = {*_spread(own, 4), *_spread(sorted(failing), 4), *_spread(sorted({*everything} - failing), 4)}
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
            if left <= bench.failures and any(left.isdisjoint(group) for group in self.target.groups):
                yield repair._replace(left=left)

    def _best(self, found: list[Repair]) -> Repair | None:
        """Several lines may each absorb one factor. The faulty one's repair also mends the values after it."""
        if len(rivals := _best_of_each_line(found)) < 2:
            return next(iter(rivals), None)
        ranks = {each: (-right, each.cost) for each, right in zip(rivals, self._rights(rivals), strict=True)}
        best, *tied = sorted(
            (each for each in rivals if ranks[each] == min(ranks.values())), key=lambda each: each.spot
        )
        return best._replace(rivals=tuple(each.edit for each in tied))

    def _rights(self, repairs: Sequence[Repair]) -> list[int]:
        traces = self.bench.run([(Trace(self.target.call, repair=each.edit.patch), Traced) for each in repairs])
        return list(map(self.reading.count_right, traces))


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
    best = {each.edit.place: each for each in reversed(ordered) if len(each.left) == len(ordered[0].left)}
    return sorted(best.values(), key=lambda each: each.cost)


def _spread(items: list[int], count: int) -> list[int]:
    return items if len(items) <= count else [items[i * (len(items) - 1) // (count - 1)] for i in range(count)]
