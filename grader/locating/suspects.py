"""Reading a trace: which values are known to be right, and which spots are left to explain a wrong one."""

import bisect
from collections.abc import Iterable
from enum import IntEnum

from grader.model.experiment import Fingerprint, Traced
from grader.sandbox.inside.lab.fingerprints import CLOSE_TO_SLOPE, is_same


class Suspicion(IntEnum):
    """From the most suspect to the least."""

    SUSPECT = 0  # it feeds the wrong output, and nothing that is right
    AT_TIMES = 1  # in a loop or a helper, it is a suspect on some runs and cleared on others
    BORDER = 2  # cleared only by what it feeds; or right, but used by a suspect, so that it may lack a step
    CLEARED = 3
    ELSEWHERE = 4  # it does not feed the wrong output


class Reading:
    def __init__(
        self, traced: Traced, landmarks: Iterable[Fingerprint], given: Iterable[Fingerprint], wrong: Fingerprint | None
    ):
        """`given` are the inputs, and `wrong` is the output that is to be explained, if it is numbers."""
        self.traced, events = traced, traced.events
        self._at_hand = sorted({*(given := list(given)), *(each for event in events for each in event.prints)})
        self._landmarks = sorted([*landmarks, *given])
        self.gradient_of = self._gradients()
        wrong_events = {i for i, event in enumerate(events) if any(is_same(each, wrong) for each in event.prints)}
        self.wrong_events = wrong_events  # the events that hold the wrong output
        roots = self._roots()
        self.holding = {events[i].spot for i in wrong_events}  # the wrong output itself
        made = (
            e for i, e in enumerate(events) if e.is_new and (i in wrong_events or any(total for _, total in e.prints))
        )
        self.making = {event.spot for event in made}  # the rest count, loop, pass values on or start them at 0
        self.right = {i for i in range(len(events)) if i not in wrong_events and self._is_right(i)}
        self.ever_right = {events[i].spot for i in self.right}
        self.always_right = self.ever_right - {event.spot for i, event in enumerate(events) if i not in self.right}
        cleared = self._feeding(self.right, through_callers=False) - wrong_events
        # A dict of all the gradients holds the wrong one too, but the others do not feed it.
        origins = {i for i in roots if len(events[i].prints) < 2} or roots
        self.feeding = self._feeding(origins) | roots
        self.unconfirmed = self._feeding(origins, stop=self.right) | roots
        self.suspects = self.unconfirmed - cleared
        border = {each for i in self.unconfirmed for each in events[i].sources} | self.unconfirmed

        self.suspicion = dict.fromkeys(range(len(traced.spots)), Suspicion.ELSEWHERE)
        for found, level in ((self.feeding, Suspicion.CLEARED), (border, Suspicion.BORDER)):
            self.suspicion |= {events[i].spot: level for i in found if i < len(events)}
        self.suspicion |= {i: Suspicion.BORDER for i, spot in enumerate(traced.spots) if spot.is_constant}
        self.cleared = {events[i].spot for i in cleared}
        for spot in (events[i].spot for i in self.suspects):
            self.suspicion[spot] = Suspicion.AT_TIMES if spot in self.cleared else Suspicion.SUSPECT

    def following(self, spot: int) -> set[int]:
        """The spots whose values are made from this one's."""
        reached: set[int] = set()
        for i, event in enumerate(self.traced.events):
            if event.spot == spot or not reached.isdisjoint(event.sources):
                reached.add(i)
        return {self.traced.events[i].spot for i in reached - self.right}

    def leading_to(self, spot: int) -> list[int]:
        """The spots that this one's values are made from, up to those known to be right. The nearest come first."""
        events = self.traced.events
        found = self._feeding({i for i, event in enumerate(events) if event.spot == spot}, stop=self.right)
        return list(dict.fromkeys(events[i].spot for i in sorted(found, reverse=True) if events[i].spot != spot))

    def sources_of(self, spot: int) -> list[int]:
        """The spots whose values this one uses, right or not. The latest come first."""
        events = self.traced.events
        found = {source for event in events if event.spot == spot for source in event.sources if source < len(events)}
        spots = dict.fromkeys(events[i].spot for i in sorted(found, reverse=True))
        return [each for each in spots if each != spot and not self.traced.spots[each].is_head]

    def run_by(self, event: int) -> set[int]:
        """The event, with those of the student's functions that it calls."""
        found = {event}
        for i, each in enumerate(self.traced.events):
            if each.caller in found:
                found.add(i)
        return found

    def behind(self, events: set[int], gradients: Iterable[int]) -> set[int]:
        """The spots that may have made these events wrong: their own, and earlier ones back to the true `gradients`."""
        return {self.traced.events[i].spot for i in self._feeding(events, stop={*gradients} - events)}

    def count_right(self, repaired: Traced) -> int:
        """How many right values the repaired code makes, one for each spot at most. A true gradient counts thrice."""
        events = [event for event in repaired.events if event.prints]
        wrong = {event.spot for event in events if not all(map(self._is_known, event.prints))}
        right = {event.spot: tuple(event.prints) for event in events if event.spot not in wrong}
        gradients = {event.spot: tuple(event.prints) for event in events if any(map(self._is_slope, event.prints))}
        return len({*right.values()}) + 2 * len({*gradients.values()})

    def is_news(self, found: Fingerprint | None) -> bool:
        """Whether it is a right array that the code does not work out as it stands."""
        if found is None or found[0] < 2 or not self._is_known(found):
            return False
        return not _is_among(found, self._at_hand)

    def _is_right(self, number: int) -> bool:
        prints = self.traced.events[number].prints
        return bool(prints) and all(map(self._is_known, prints))

    def _is_known(self, found: Fingerprint) -> bool:
        return bool(found[1]) and (_is_among(found, self._landmarks) or self._is_slope(found))

    def _is_slope(self, found: Fingerprint) -> bool:
        return any(is_same(found, (size, slope), CLOSE_TO_SLOPE) for _, size, slope in self.traced.slopes)

    def _gradients(self) -> dict[int, int]:
        """Each spot whose value is the true gradient of another's."""
        events = self.traced.events
        return {
            event.spot: events[number].spot
            for number, size, slope in self.traced.slopes
            for event in events[number + 1 :]
            if event.is_new and any(is_same(each, (size, slope), CLOSE_TO_SLOPE) for each in event.prints)
        }

    def _roots(self) -> set[int]:
        """Where the wrong output was last seen, or the error was raised. Failing those, everywhere."""
        if self.traced.raised_in is not None:
            return {self.traced.raised_in}
        return set(self.wrong_events or range(len(self.traced.events)))

    def _feeding(self, start: set[int], stop: Iterable[int] = (), through_callers: bool = True) -> set[int]:
        events, stop = self.traced.events, set(stop)
        found, callers, waiting = set[int](), set[int](), list(start)
        while waiting:
            if (i := waiting.pop()) not in found and i < len(events) and i not in stop:
                found.add(i)
                waiting += events[i].sources
                if (caller := events[i].caller) is not None:
                    (waiting.append if through_callers else callers.add)(caller)
        return found | {each for each in callers if each < len(events) and not events[each].is_new}


def _is_among(found: Fingerprint, ordered: list[Fingerprint]) -> bool:
    at = bisect.bisect_left(ordered, found)
    return any(is_same(found, each) for each in ordered[max(at - 1, 0) : at + 1])
