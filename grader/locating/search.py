"""The search for one bug: trace a failing case, try edits, the likeliest first, and confirm what survives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grader.diagnosis.rules import form_of
from grader.locating.bench import Bench, Failure
from grader.locating.changes import CHANGES
from grader.locating.suspects import Reading
from grader.model.experiment import Attempt, Attempted, Edit, Fingerprint, Search, Searched, Trace, Traced
from grader.sandbox.inside.lab.fingerprints import fingerprint
from grader.values import trees
from grader.values.arrays import as_array
from grader.values.outputs import NUMERIC

FIRST_ROUND = 12_000  # of work: see sandbox/inside/lab/experiments.py. Each later round gets three times the last
LARGEST_ROUND = 300_000  # so that its answer fits in a frame
RIVALS_ROUND = 100_000
TIERS = {1: 1.0, 2: 2.5, 3: 7.0, 4: 10.0}  # how much less promising each is
MAX_SURVIVORS, MAX_A_SPOT = 12, 3
RUNS_A_JOB = 100
CONFIRMING = 150  # the work of one such run, with its judging


class Repair(NamedTuple):
    edit: Edit
    spot: int
    left: frozenset[Failure]  # what still fails with it


@dataclass
class Budget:
    work: float = 650_000


class Hunt:
    """For the bug behind one failing output or, with no `name`, behind a case's error."""

    def __init__(self, bench: Bench, position: int, name: str | None, budget: Budget):
        self.bench, self.name, self.budget = bench, name, budget
        self.groups = [self._group(position, each) for each in ([name] if name else bench.judged(position))]
        self.position = self._clearest({i for group in self.groups for i, _ in group}) if name else position
        self.call = bench.call(self.position)
        passing = self._passing_neighbour()
        others = [(Trace(bench.call(passing)), Traced)] if passing is not None else []
        traced, *beside = bench.run([(Trace(self.call, self._own_forward()), Traced), *others])
        self.reading = Reading(traced, self._landmarks(), self._print_of(name) if name else None)
        self._ran_when_passing = {(each.place.part, each.offset) for other in beside for each in other.spots}

    def repair(self) -> Repair | None:
        """The best that the budget finds."""
        plan, allowance, found = self._plan(), float(FIRST_ROUND), list[Repair]()
        while plan and self.budget.work > 0 and not any(map(self._is_convincing, found)):
            more, plan = self._round(plan, allowance)
            found, allowance = found + more, 3 * allowance
            if found and allowance > LARGEST_ROUND:  # some of the budget is kept for the second bug
                break
        if found:  # it may only make up for a slip in a line that feeds it
            best = min(found, key=_cost)
            is_doubtful = bool(best.left) or CHANGES[best.edit.change].far_fetched > 1
            earlier = self.reading.leading_to(best.spot, with_border=is_doubtful)
            if rivals := [(spot, tier) for spot in earlier for tier in (1, 2) if (spot, tier) in plan]:
                found += self._round(rivals, RIVALS_ROUND)[0]
        return self._best(found)

    def _is_convincing(self, repair: Repair) -> bool:
        """An edit that mends a small share of the failures may do so by chance."""
        return len(repair.left) <= 0.75 * len(self.bench.failures)

    def _round(self, plan: list[tuple[int, int]], allowance: float) -> tuple[list[Repair], list[tuple[int, int]]]:
        """The repairs that one job finds, and what is left of the plan."""
        spots = self.reading.traced.spots
        names = [self.name] if self.name else self.bench.judged(self.position)
        asked = [(spots[spot].place.part, spots[spot].offset, tier) for spot, tier in plan]
        search = Search(
            self.call,
            self.bench.wanted(self.position, names),
            asked,
            min(allowance, max(self.budget.work, RIVALS_ROUND), LARGEST_ROUND),
        )
        (searched,) = self.bench.run([(search, Searched)])
        self.budget.work -= max(searched.work, FIRST_ROUND)
        return self._confirmed(self._survivors(searched, plan, names)), plan[max(searched.done, 1) :]

    def _plan(self) -> list[tuple[int, int]]:
        spots, standings = self.reading.traced.spots, self.reading.standings

        def doubt(spot: int) -> float:
            is_telling = (
                self._ran_when_passing and (spots[spot].place.part, spots[spot].offset) not in self._ran_when_passing
            )
            return (
                standings[spot] - 2.5 * bool(is_telling) + (spot not in self.reading.making and not spots[spot].is_head)
            )

        ranked = sorted(standings, key=doubt)
        weights = {spot: 1 + 0.2 * rank + 0.7 * (doubt(spot) - doubt(ranked[0])) for rank, spot in enumerate(ranked)}
        return sorted(((spot, tier) for spot in ranked for tier in TIERS), key=lambda x: weights[x[0]] * TIERS[x[1]])

    def _survivors(self, searched: Searched, plan: Sequence[tuple[int, int]], names: list[str]) -> list[Repair]:
        """The edits that mend the traced case: the best few of each spot."""
        by_spot: dict[int, list[Repair]] = {}
        for at, edit, outputs in searched.tried:
            left = self.bench.wrong(self.position, outputs, names)
            if len(left) < len(names) and (self.position, self.name) not in left and edit.change in CHANGES:
                by_spot.setdefault(plan[at][0], []).append(Repair(edit, plan[at][0], frozenset(left)))
        ranked = [
            (len(each.left), turn, each)
            for found in by_spot.values()
            for turn, each in enumerate(sorted(found, key=_cost)[: max(MAX_A_SPOT, MAX_SURVIVORS // len(by_spot))])
        ]
        return [each for *_, each in sorted(ranked, key=lambda entry: entry[:2])[:MAX_SURVIVORS]]

    def _confirmed(self, survivors: list[Repair]) -> list[Repair]:
        """Those that mend the output on every public case and spoil nothing. Many are first sifted on a few cases."""
        everything = self.bench.positions
        if len(survivors) * len(everything) > RUNS_A_JOB and len(survivors) > 1:
            failing = sorted({i for i, _ in self.bench.failures})
            few = sorted({*_spread(failing, 6), *_spread(sorted({*everything} - {*failing}), 3)})
            sifted = sorted(self._attempted(survivors, few), key=_cost)
            firsts = list({each.edit.place: each for each in reversed(sifted)}.values())[::-1]
            best = [each for each in sorted(firsts, key=_cost) if len(each.left) == len(sifted[0].left)][:5]
            return list(self._attempted(best, everything)) or list(
                self._attempted([e for e in sifted if e not in best][:3], everything)
            )
        return list(self._attempted(survivors, everything))

    def _attempted(self, repairs: Sequence[Repair], positions: Sequence[int]) -> Iterator[Repair]:
        if not repairs:
            return
        bench, calls = self.bench, [self.bench.call(i) for i in positions]
        self.budget.work -= CONFIRMING * len(repairs) * len(positions)
        answers = bench.run([(Attempt(calls, each.edit.patch), Attempted) for each in repairs])
        for repair, answer in zip(repairs, answers, strict=True):
            results = zip(positions, answer.results, strict=True)
            left = frozenset(each for i, outputs in results for each in bench.wrong(i, outputs, bench.judged(i)))
            if left <= bench.failures and any(left.isdisjoint(group) for group in self.groups):
                yield repair._replace(left=left)

    def _best(self, found: list[Repair]) -> Repair | None:
        """Several lines may each absorb one factor. The faulty one's repair also mends the values after it."""
        fewest = min((len(each.left) for each in found), default=0)
        found = sorted((each for each in found if len(each.left) == fewest), key=_cost)
        rivals = list({each.edit.place: each for each in reversed(found)}.values())
        if len(rivals) < 2:
            return next(iter(found), None)
        traces = self.bench.run([(Trace(self.call, repair=each.edit.patch), Traced) for each in rivals])
        right = {each.edit.place: self.reading.count_right(traced) for each, traced in zip(rivals, traces, strict=True)}
        return min(rivals, key=lambda each: (-right[each.edit.place], _cost(each), each.spot))

    def _group(self, position: int, name: str) -> set[Failure]:
        """The failures of one output that one bug must account for. In an engine, those of one operation."""
        cases, own = self.bench.cases, self.bench.cases[position]

        def is_alike(other: int) -> bool:
            same_check = cases[other].expected[name].check == own.expected[name].check
            return same_check and (not own.program or form_of(cases[other].stage) == form_of(own.stage))

        counted = self.bench.view.verdict.counted
        return {(i, each) for i, each in self.bench.failures if each == name and i in counted and is_alike(i)}

    def _clearest(self, positions: set[int]) -> int:
        """The case in which equal values are least likely to be equal by chance, and that is small."""
        cases, raised = self.bench.cases, self.bench.view.verdict.raised

        def doubt(i: int) -> tuple[bool, bool, bool, int]:
            values = [leaf.value for leaf in trees.walk(trees.arguments_of(cases[i].call))]
            arrays = [x for x in values if getattr(getattr(x, "dtype", None), "kind", "") == "f"]
            is_round = all((x * 64 == (x * 64).round()).all() for x in arrays)
            return i in raised, 1 in cases[i].sizes.values(), is_round, len(cases[i].request)

        return min(sorted(positions), key=doubt)

    def _passing_neighbour(self) -> int | None:
        """A case of another stage or operation that passes. Code that runs there too is less suspect."""
        cases, failing = self.bench.cases, {i for i, _ in self.bench.failures}
        own = form_of(cases[self.position].stage)
        others = (
            i for i in self.bench.positions if cases[i].stage and form_of(cases[i].stage).operation != own.operation
        )
        return next((i for i in others if i not in failing), None)

    def _own_forward(self) -> str:
        """The output whose slopes the gradients are, if the student works it out and has it right."""
        expected = self.bench.cases[self.position].expected
        if not self.name or not expected[self.name].wrt or self.call.program:
            return ""
        values = (
            name for name, each in expected.items() if not each.wrt and (self.position, name) not in self.bench.failures
        )
        return next((name for name in values if self.call.upstream or not expected[name].value.shape), "")

    def _landmarks(self) -> list[Fingerprint]:
        case = self.bench.cases[self.position]
        expected = (each.value for each in case.expected.values() if each.value.form in NUMERIC)
        inputs = {fingerprint(leaf.value) for leaf in trees.walk(trees.arguments_of(case.call))}
        return [
            *case.landmarks,
            *filter(None, (fingerprint(as_array(each)) for each in expected)),
            *filter(None, inputs),
        ]

    def _print_of(self, name: str) -> Fingerprint | None:
        output = self.bench.view.seen.results[self.position].outputs.get(name)
        return fingerprint(as_array(output)) if output and output.form in NUMERIC else None


def _cost(repair: Repair) -> tuple[int, int]:
    return len(repair.left), CHANGES[repair.edit.change].far_fetched


def _spread(items: list[int], count: int) -> list[int]:
    return items if len(items) <= count else [items[i * (len(items) - 1) // (count - 1)] for i in range(count)]
