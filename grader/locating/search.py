"""The search for one bug: try the likeliest edits until one repairs it, then ask whether another line's is better."""

import math
from collections.abc import Iterable, Sequence

from grader.locating.ranking import Step, chances, plan_for
from grader.locating.repairs import PLAIN, Budget, Repair, Repairer
from grader.locating.suspects import Standing
from grader.locating.target import Target
from grader.model.experiment import Trace, Traced
from grader.model.observation import Place

RIVALS = 110_000  # units of work, beyond the budget
ABSORBED = ("scale", "sign", "constant", "reduction")  # another line can often make up for these
# A spot is no rival if it is this much less likely than the best repair's, for any edit or for those kinds.
LEAST_ODDS, LEAST_ODDS_TO_ABSORB = 0.003, 0.03
RIGHT_VALUE = 2.2  # how much oddness is made up for by each value that a repair puts right
MAX_HALVES = 2


class Hunt:
    def __init__(self, target: Target, budget: Budget, earlier: Sequence["Hunt"] = ()):
        """What the `earlier` hunts tried in vain, on spots that feed their outputs too, is not tried again."""
        self.target, self.bench, self.reading, self._budget = target, target.bench, target.reading, budget
        self._repairer, self._chances = Repairer(target, budget), chances(target)
        in_vain = {each for hunt in earlier for each in hunt._in_vain()}
        self._plan = [step for step in plan_for(target, self._chances) if self._named(step) not in in_vain]
        self._taken: set[Step] = set()
        self._found: list[Repair] = []
        self._rights: dict[Repair, int] = {}  # how many values are right with each

    def repair(self, work: float = math.inf) -> Repair | None:
        """The best that so much work finds. Called again, it goes on from where it stopped."""
        floor = max(self._budget.work - work, 0)
        for step in self._plan:
            if self._budget.work <= floor or any(map(self._is_convincing, self._found)):
                break
            self._take(step)
        floor, challenged = self._budget.work - RIVALS, set()
        while self._found and (best := self._leading()[0]) not in challenged:  # a rival that wins has its own rivals
            challenged.add(best)
            for step in self._rival_steps(best):
                if self._budget.work > floor:
                    self._take(step)
        return self._leading()[0] if self._found else None

    def tied_with(self, repair: Repair) -> list[Place]:
        """The other lines whose repairs are about as likely."""
        return [each.edit.place for each in self._leading()[1:]] if repair in self._found else []

    def halves(self) -> list[Repair]:
        """The new edits that may each mend one of two bugs in the output, though they leave it wrong."""
        signs, self._repairer.halves = self._repairer.halves, {}
        return _first_of_each_line(sorted(signs, key=lambda each: (-signs[each], each.cost)))[:MAX_HALVES]

    def _take(self, step: Step) -> None:
        if self._taken.isdisjoint([step, step._replace(only=())]):
            self._taken.add(step)
            self._found += filter(None, [self._repairer.repair(step)])

    def _is_convincing(self, repair: Repair) -> bool:
        """An edit that mends a small share of the failures may do so by chance."""
        return len(repair.left) <= 0.75 * len(self.bench.failures)

    def _rival_steps(self, best: Repair) -> list[Step]:
        """It may only make up for a slip on another line. A plain edit that mends everything hardly ever does."""
        reading, steps = self.reading, list[Step]()
        leading = reading.leading_to(best.spot)
        further = {*leading, *(each for spot in leading for each in reading.sources_of(spot))} - {best.spot}
        likeliest = sorted(further, key=lambda spot: (-self._chances.get(spot, 0), spot))
        before = list(dict.fromkeys([*reading.sources_of(best.spot)[:3], *likeliest]))[:5]
        after = sorted(reading.following(best.spot) - {best.spot})[:1]
        for tier, changes in _standing_in_for(best).items():
            steps += (Step(spot, tier, changes) for spot in (*before, *after))
        steps.sort(key=lambda step: (*before, *after).index(step.spot))
        if best.edit.only_adds and best.left and best.edit.change == "scale":  # only one term may lack the factor
            steps.insert(0, Step(best.spot, 3, ("scale",)))
        if reading.traced.spots[best.spot].is_head:  # what a loop's head names can be mended where it is used
            steps += (Step(spot, 1, (best.edit.change,)) for spot in after)
        if best.oddness > PLAIN or not self._is_convincing(best):
            untried = [step.spot for step in self._plan if step.tier == 1 and step not in self._taken]
            steps += (Step(spot, 1) for spot in (*before[:3], *untried[:6]))
        odds = {spot: chance / self._chances[best.spot] for spot, chance in self._chances.items()}
        return [step for step in steps if odds.get(step.spot, 0) > (LEAST_ODDS_TO_ABSORB if step.only else LEAST_ODDS)]

    def _leading(self) -> list[Repair]:
        """The best repair, and those that are close. The faulty line's repair also mends the values after it."""
        fewest = min(len(each.left) for each in self._found)
        allowed = fewest and fewest + len(self.bench.failures) // 12  # a few cases more or less may be chance
        rivals = _first_of_each_line(
            sorted((each for each in self._found if len(each.left) <= allowed), key=lambda each: each.cost)
        )
        if len(rivals) < 2:
            return rivals
        ranks = {each: each.oddness - RIGHT_VALUE * self._count_right(each) for each in rivals}
        spots = self.reading.traced.spots
        close = (each for each in rivals if ranks[each] <= min(ranks.values()) + RIGHT_VALUE)
        return sorted(close, key=lambda each: (ranks[each], spots[each.spot].is_head, -each.spot))

    def _count_right(self, repair: Repair) -> int:
        if repair not in self._rights:
            traced = self.bench.ask(Trace(self.target.position, repair=repair.edit.patch), Traced)
            self._rights[repair] = self.reading.count_right(traced)
        return self._rights[repair]

    def _named(self, step: Step) -> tuple[Place, int, int]:
        """The same in every hunt on one text."""
        spot = self.reading.traced.spots[step.spot]
        return spot.place, spot.offset, step.tier

    def _in_vain(self) -> set[tuple[Place, int, int]]:
        whole = (step for step in self._taken if not step.only)
        return {self._named(step) for step in whole if self.reading.standings[step.spot] <= Standing.AT_TIMES}


def _standing_in_for(best: Repair) -> dict[int, tuple[str, ...]]:
    """By tier, the kinds of change on another line that can have the same effect as this repair."""
    change = best.edit.change
    if change == "sign" and not best.left:
        return {1: ("sign", "constant")}
    if change in ABSORBED and best.oddness <= PLAIN:  # an addition is too odd to win against it
        return {1: ABSORBED}
    if change in ABSORBED or (best.edit.only_adds and best.left):
        return dict.fromkeys((1, 2), (change, *ABSORBED))
    return {1: (change, *ABSORBED), 2: (change,)} if best.edit.only_adds else {}


def _first_of_each_line(repairs: Iterable[Repair]) -> list[Repair]:
    first: dict[Place, Repair] = {}
    for each in repairs:
        first.setdefault(each.edit.place, each)
    return list(first.values())
