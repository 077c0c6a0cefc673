"""The experiments of model/experiment.py: trace a case, search for repairs, and try one on more cases."""

import contextlib
from collections.abc import Callable, Sequence
from typing import Any

from .. import wire
from .code import Code, Splice, Text, Unit
from .describing import edit_described, spot_described
from .edits import Edit
from .runner import RUNAWAY, Call, Outputs, Runner
from .slopes import Slopes
from .substitution import replaceable, slopes_of_forward, substitutions
from .tracing import Tracer
from .trials import Trials

AFTER_A_RUNAWAY = 0.03  # seconds for a case


class Lab:
    def __init__(self, texts: Sequence[Text], run: Callable[[Call], Outputs]):
        self.code = Code(texts)
        self.runner = Runner(run, texts)
        self._calls: dict[int, Any] = {}  # each is JSON until it is first used
        self._trials: dict[int, Trials] = {}
        self._slopes: dict[tuple[int, str], Slopes] = {}
        self._last_tried: list[tuple[Unit, Edit]] = []
        self._has_run_away = False

    def answer(self, experiment: dict[str, Any]) -> Any:
        """To be called while the runner is `guarded`."""
        self.runner.begin_experiment()
        return getattr(self, experiment.pop("experiment"))(**experiment)

    def give(self, calls: Sequence[tuple[int, str]]) -> None:
        self._calls = dict(calls)

    def trace(self, case: int, value: str = "", repair: Sequence[Any] | None = None) -> dict[str, Any]:
        """With the name of the forward's `value`, also the true gradient of what that is made from."""
        if repair:
            with self._repaired(repair), (tracer := Tracer(self.code)).tracing():
                outputs = self.runner.outputs(self._call(case))
        else:
            tracer, outputs = (trials := self._trials_on(case)).tracer, trials.outputs
        slopes = self._slopes_on(case, value).fingerprints if value else ()
        numbers = {spot: i for i, spot in enumerate(tracer.spots)}
        return {
            "spots": [spot_described(spot) for spot in (*tracer.spots, *self.code.constants)],
            "events": [(numbers[e.spot], sorted(e.sources), e.caller, e.prints, e.is_new) for e in tracer.events],
            "raised_in": tracer.raised_in if outputs is None else None,
            "slopes": [(event.number, *slope) for event, slope in slopes],
        }

    def substitute(self, case: int, value: str, into: Sequence[int]) -> dict[str, Any]:
        call, events = self._call(case), self._trials_on(case).tracer.events
        if places := replaceable(events, into):
            slopes = self._slopes_on(case, value) if value else slopes_of_forward(self.code, self.runner, call)
            if slopes:
                return substitutions(self.runner, call, events, slopes, places)
        return {"gradients": [], "tried": []}

    def search(
        self, case: int, wanted: Sequence[str], spot: Sequence[int], tier: int, changes: Sequence[str], work: float
    ) -> dict[str, Any]:
        trials = self._trials_on(case)
        own = trials.spots[spot[0], spot[1]]
        edits = [each for each in trials.edits(own, tier) if not changes or each.change in changes]
        found = list(trials.tried(own, edits, wanted, work))
        self._last_tried = [(own.unit, edit) for edit, _, _ in found]
        return {"tried": [(value, outputs) for _, value, outputs in found], "work": self.runner.work}

    def describe(self, numbers: Sequence[int]) -> list[dict[str, Any]]:
        return [edit_described(*self._last_tried[number]) for number in numbers]

    def confirm(self, cases: Sequence[int], repair: Sequence[Any]) -> list[Outputs | None]:
        runner = self.runner
        if self._has_run_away:  # where one edit makes a loop endless, many do
            runner.patience = AFTER_A_RUNAWAY
        with self._repaired(repair):
            results = [runner.outputs(self._call(case)) if runner.work < RUNAWAY else None for case in cases]
        self._has_run_away |= runner.work > 0
        return results

    def _call(self, case: int) -> Call:
        if isinstance(self._calls[case], str):
            self._calls[case] = wire.decode(self._calls[case])
        return self._calls[case]  # type: ignore[no-any-return]

    def _trials_on(self, case: int) -> Trials:
        if case not in self._trials:
            self._trials[case] = Trials(self.code, self.runner, self._call(case))
        return self._trials[case]

    def _slopes_on(self, case: int, value: str) -> Slopes:
        if (case, value) not in self._slopes:
            self._slopes[case, value] = Slopes(
                self.runner, self._call(case), value, self._trials_on(case).tracer.events
            )
        return self._slopes[case, value]

    def _repaired(self, repair: Sequence[Any]) -> contextlib.AbstractContextManager[None]:
        part, *splice = repair
        return self.code.unit_at(part, splice[0]).edited(Splice(*splice))
