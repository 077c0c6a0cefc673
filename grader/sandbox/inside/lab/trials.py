"""Trying the edits of one spot on one case."""

import ast
import itertools
from collections.abc import Iterator, Sequence
from functools import cached_property
from types import FrameType
from typing import Any

from .code import Code, Splice, Spot, Text, Unit
from .edits import Edit, edits_of
from .fingerprints import Fingerprint, fingerprint
from .runner import Call, Outputs, Runner
from .statement_edits import echoed, paired_edits, statement_edits
from .tracing import Tracer
from .vocabulary import Vocabulary

CHOICE = "__choice__"  # a global that says which of the edits compiled together is to run
NOTED = "__noted__"  # a global that is shown the value of the edited expression
BATCH = 128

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
        self, unit: Unit, edits: Sequence[Edit], wanted: Sequence[str], work: float
    ) -> Iterator[tuple[Edit, Fingerprint | None, Outputs]]:
        """Each edit that changes a wanted output, with the first value of its expression, and those outputs."""
        runner, lines, before = self._runner, self.tracer.lines, self.outputs
        runner.patience = self._patience
        for edit in self._each_in_force(unit, edits, work):
            runner.work += EDIT + (RUN + LINE * lines) * (WITH_TORCH if self._call.get("tensor") == "torch" else 1)
            self._noted.clear()
            if not (outputs := runner.outputs(self._call)):
                continue
            sent = {name: outputs.get(name) for name in wanted}
            if before is None or any(before.get(name) != each for name, each in sent.items()):
                runner.work += SENDING * (300 + sum(len(each[2]) for each in sent.values() if each))
                yield edit, next(iter(self._noted), None), sent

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

    def _each_in_force(self, unit: Unit, edits: Sequence[Edit], work: float) -> Iterator[Edit]:
        """Compiling costs more than running, so the edits of one expression are compiled together, as its branches."""
        scope = unit.text.scope
        scope[NOTED] = self._note
        for root, group in itertools.groupby(edits, lambda edit: (unit.functions and edit.root) or edit.splice):
            waiting = list(group)
            batches = [waiting[i : i + BATCH] for i in range(0, len(waiting), BATCH)]
            for batch in batches:
                splice = _branches(unit.text, root, batch) if isinstance(root, ast.expr) else batch[0].splice
                self._runner.work += CHARACTER * (unit.span[1] - unit.span[0] + len(splice.text))
                try:
                    with unit.edited(splice):
                        for scope[CHOICE], edit in enumerate(batch):
                            if self._runner.work >= work:
                                return
                            yield edit
                except Exception:  # one of them is no Python, so look among the halves
                    batches += [batch[: len(batch) // 2], batch[len(batch) // 2 :]] if len(batch) > 1 else []
                finally:
                    scope.pop(CHOICE, None)

    def _note(self, value: Any) -> Any:
        if not self._noted:
            self._noted.append(fingerprint(value))
        return value


def _branches(text: Text, root: ast.expr, edits: Sequence[Edit]) -> Splice:
    start, end = text.span(root)

    def choice(low: int, high: int) -> str:
        if high - low == 1:
            splice = edits[low].splice
            return f"({text.text[start : splice.start]}{splice.text}{text.text[splice.end : end]})"
        middle = (low + high) // 2
        return f"({choice(low, middle)} if {CHOICE} < {middle} else {choice(middle, high)})"

    return Splice(start, end, f"{NOTED}({choice(0, len(edits))})")
