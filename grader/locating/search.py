"""The search for one bug: try the likeliest edits until one repairs it, then ask whether another line's is better."""

import math
from collections.abc import Iterable, Sequence

from grader.locating.ranking import SearchStep, chances, plan_for
from grader.locating.repairs import PLAIN, Budget, Repair, Repairer
from grader.locating.suspects import Suspicion
from grader.locating.target import Target
from grader.model.experiment import Trace, Traced
from grader.model.observation import Place

RIVALS = 110_000  # units of work for checking other lines once a repair is found. They are on top of the budget
ABSORBED = ("scale", "sign", "constant", "reduction")  # another line can often make up for these
# Skip a rival spot whose odds against the best repair's spot are below these: for any edit, and for ABSORBED kinds.
LEAST_ODDS, LEAST_ODDS_TO_ABSORB = 0.003, 0.03
RIGHT_VALUE = 2.2  # taken off a repair's oddness for each value that it makes right
MAX_HALVES = 2
TRACING = 100  # units of work for each event of a trace


class BugSearch:
    def __init__(self, target: Target, budget: Budget, earlier: Sequence["BugSearch"] = ()):
        """Skips the edits that the `earlier` searches tried without success on their own suspects."""
        self.target, self.bench, self.reading, self._budget = target, target.bench, target.reading, budget
        self._repairer, self._chances = Repairer(target, budget), chances(target)
        budget.work -= TRACING * len(self.reading.traced.events)
        fruitless = {each for search in earlier for each in search._fruitless()}
        self._plan = [step for step in plan_for(target, self._chances) if self._named(step) not in fruitless]
        self._taken: set[SearchStep] = set()
        self._found: list[Repair] = []
        self._rights: dict[Repair, int] = {}  # how many values are right with each

    def repair(self, work: float = math.inf) -> Repair | None:
        """The best repair that is found within `work`. A second call continues where the first stopped."""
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
        """The edits, since the last call, that leave the output wrong but may fix one of two bugs in it."""
        clues, self._repairer.halves = self._repairer.halves, {}
        return _first_of_each_line(sorted(clues, key=lambda each: (-clues[each], each.cost)))[:MAX_HALVES]

    def _take(self, step: SearchStep) -> None:
        if self._taken.isdisjoint([step, step._replace(only=())]):
            self._taken.add(step)
            self._found += filter(None, [self._repairer.repair(step)])

    def _is_convincing(self, repair: Repair) -> bool:
        """Whether it fixes at least a quarter of the failures. An edit that fixes fewer may do so by chance."""
        return len(repair.left) <= 0.75 * len(self.bench.failures)

    def _rival_steps(self, best: Repair) -> list[SearchStep]:
        """The edits to try on nearby lines, in case the best repair only cancels out a bug in one of those."""
        reading, steps = self.reading, list[SearchStep]()
        leading = reading.leading_to(best.spot)
        further = {*leading, *(each for spot in leading for each in reading.sources_of(spot))} - {best.spot}
        likeliest = sorted(further, key=lambda spot: (-self._chances.get(spot, 0), spot))
        before = list(dict.fromkeys([*reading.sources_of(best.spot)[:3], *likeliest]))[:5]
        after = sorted(reading.following(best.spot) - {best.spot})[:1]
        for tier, changes in _standing_in_for(best).items():
            steps += (SearchStep(spot, tier, changes) for spot in (*before, *after))
        steps.sort(key=lambda step: (*before, *after).index(step.spot))
        if best.edit.only_adds and best.left and best.edit.change == "scale":  # only one term may lack the factor
            steps.insert(0, SearchStep(best.spot, 3, ("scale",)))
        if reading.traced.spots[best.spot].is_head:  # a loop's variable can also be corrected where it is used
            steps += (SearchStep(spot, 1, (best.edit.change,)) for spot in after)
        if best.left or best.oddness > PLAIN:
            untried = [step.spot for step in self._plan if step.tier == 1 and step not in self._taken]
            steps += (SearchStep(spot, 1) for spot in (*before[:3], *untried[:6]))
        odds = {spot: chance / self._chances[best.spot] for spot, chance in self._chances.items()}
        return [step for step in steps if odds.get(step.spot, 0) > (LEAST_ODDS_TO_ABSORB if step.only else LEAST_ODDS)]

    def _leading(self) -> list[Repair]:
        """The best repair, and those that are close. A repair of the faulty line also fixes the values after it."""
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

    def _named(self, step: SearchStep) -> tuple[Place, int, int]:
        """Identifies a step in a way that every search of the same text shares."""
        spot = self.reading.traced.spots[step.spot]
        return spot.place, spot.offset, step.tier

    def _fruitless(self) -> set[tuple[Place, int, int]]:
        whole = (step for step in self._taken if not step.only)
        return {self._named(step) for step in whole if self.reading.suspicion[step.spot] <= Suspicion.AT_TIMES}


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
