"""Trying the edits of one spot on one case."""

import itertools
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from types import FrameType
from typing import Any

from .branches import CHOICE, NOTED, branch_point, branched
from .code import Code, Splice, Spot
from .edits import Edit, edits_of
from .fingerprints import Fingerprint, fingerprint
from .runner import Call, Outputs, Runner
from .statement_edits import echoed, paired_edits, statement_edits
from .tracing import Tracer
from .vocabulary import Vocabulary

BATCH = 128  # edits that are compiled together

# The work of making an edit, compiling a character, starting a run, running a line and sending a character.
EDIT, CHARACTER, RUN, LINE, SENDING = 20, 0.6, 50, 3, 0.1
WITH_TORCH = 4


class Trials:
    """Begins with a trace of the case, which shows what each spot has at hand."""

    def __init__(self, code: Code, runner: Runner, call: Call):
        self._runner, self._call = runner, call
        self._variables: dict[Spot, list[dict[str, Any]]] = {spot: [spot.unit.text.scope] for spot in code.constants}
        self._words: dict[Spot, Vocabulary] = {}
        self._edits: dict[tuple[Spot, int], list[Edit]] = {}
        self._noted: list[Any] = []
        self.tracer = Tracer(code, self._watch)
        with self.tracer.tracing():
            self.outputs = runner.outputs(call)
        self.spots = {spot.id: spot for spot in (*self.tracer.spots, *code.constants)}

    def edits(self, spot: Spot, tier: int) -> list[Edit]:
        if (spot, tier) not in self._edits:
            words = self._vocabulary(spot)
            whole = [*statement_edits(spot, words)] if tier == 1 else []
            whole += (*paired_edits(spot, words), *echoed(spot, self.edits(spot, 1))) if tier == 2 else ()
            distinct: dict[Splice, Edit] = {}
            for edit in (*whole, *edits_of(spot, words, tier)):
                distinct.setdefault(edit.splice, edit)
            self._edits[spot, tier] = list(distinct.values())
        return self._edits[spot, tier]

    def tried(
        self, spot: Spot, edits: Sequence[Edit], wanted: Sequence[str], work: float
    ) -> Iterator[tuple[Edit, Fingerprint | None, Outputs]]:
        """Each edit that changes a wanted output, with the first value of its expression, and those outputs."""
        runner, before = self._runner, self.outputs and {name: self.outputs.get(name) for name in wanted}
        runner.patience, call = self._patience, _reading_only(self._call, wanted)
        one_run = (RUN + LINE * self.tracer.lines) * (WITH_TORCH if self._call.get("tensor") == "torch" else 1)
        for edit in self._each_in_force(spot, edits, work):
            runner.work += EDIT + one_run
            self._noted.clear()
            outputs = runner.outputs(call)
            if outputs and (sent := {name: outputs.get(name) for name in wanted}) != before:
                runner.work += SENDING * (300 + sum([len(each[2]) for each in sent.values() if each]))
                yield edit, self._noted[0] if self._noted else None, sent

    @cached_property
    def _patience(self) -> float:
        return 0.004 + self.tracer.lines * 2e-5 + 10 * self._runner.seconds_for(self._call)

    def _watch(self, spot: Spot, frame: FrameType) -> None:
        """A loop's second turn is watched too, since it has the variables of the first."""
        if len(variables := self._variables.setdefault(spot, [])) < 2:
            variables.append(dict(frame.f_locals))

    def _vocabulary(self, spot: Spot) -> Vocabulary:
        if spot not in self._words:
            # A closure holds only those outer variables that it uses already.
            variables = {**self.tracer.scopes.get(spot.unit.node, {})} if spot.function is not spot.unit.node else {}
            for each in reversed(self._variables[spot]):
                variables |= each
            result = next((event.value for event in self.tracer.events if event.spot is spot), None)
            self._words[spot] = Vocabulary(spot, variables, result, spot.unit.text.scope)
        return self._words[spot]

    def _each_in_force(self, spot: Spot, edits: Sequence[Edit], work: float) -> Iterator[Edit]:
        """Yields each edit while the live code runs it. Those that share a branch point are compiled together."""
        unit, scope = spot.unit, spot.unit.text.scope
        scope[NOTED] = self._note
        for point, group in itertools.groupby(edits, partial(branch_point, spot)):
            waiting, size = list(group), BATCH if point else 1
            batches = [waiting[i : i + size] for i in range(0, len(waiting), size)]
            for batch in batches:
                splice = branched(unit.text, point, batch) if point else batch[0].splice
                self._runner.work += CHARACTER * (unit.span[1] - unit.span[0] + len(splice.text))
                try:
                    with unit.edited(splice):
                        for scope[CHOICE], edit in enumerate(batch):
                            if self._runner.work >= work:
                                return
                            yield edit
                except Exception:  # one of them is not valid Python, so try each half
                    batches += [batch[: len(batch) // 2], batch[len(batch) // 2 :]] if len(batch) > 1 else []
                finally:
                    scope.pop(CHOICE, None)

    def _note(self, value: Any) -> Any:
        if not self._noted:
            self._noted.append(fingerprint(value))
        return value


def _reading_only(call: Call, wanted: Sequence[str]) -> Call:
    """The call without the other outputs, and without the steps after the last wanted one."""
    if not call.get("steps") or "measured" in call:
        return call
    steps = [
        step | {"reads": {name: path for name, path in step.get("reads", {}).items() if name in wanted}}
        for step in call["steps"]
    ]
    while steps and not steps[-1]["reads"]:
        steps.pop()
    return {**call, "steps": steps}
