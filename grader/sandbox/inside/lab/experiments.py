"""The three experiments of model/experiment.py: trace a case, search for repairs, and try some on more cases."""

import ast
import bisect
import contextlib
import itertools
import random
import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from types import FrameType
from typing import Any

import numpy as np

from .. import wire
from .code import Code, Splice, Spot, Text, Unit
from .edits import Edit, edits_of
from .fingerprints import weights
from .statement_edits import statement_edits
from .tracing import Event, Tracer
from .vocabulary import Sort, Vocabulary, sorts_in

CHOICE = "__choice__"  # a global that says which of the edits compiled together is to run
NUDGED = "__nudged__"
NUDGE = 1e-6
MAX_NUDGED = 16
# Work is counted in about a microsecond each, and never timed, so that every machine tries the same edits.
RUN, LINE, CHARACTER, RUNAWAY = 90, 4, 0.6, 15_000
OVERRUN = 120_000  # to finish a spot that has been begun
BATCH = 64

Call = Mapping[str, Any]


class _Runaway(BaseException):
    """An edit made a loop endless."""


class Lab:
    def __init__(self, texts: Sequence[Text], run: Callable[[Call], dict[str, Any]]):
        """`run` gives the outputs of a call by name, as wire.output does, or raises."""
        self.code, self._run = Code(texts), run
        self._seconds = 0.25  # for one run, beyond which it is taken to be endless
        self._spent = 0.0
        self._is_random = any("random" in text.text for text in texts)

    def trace(self, call: Call, value: str = "", repair: Sequence[Any] | None = None) -> dict[str, Any]:
        """With the name of the forward's `value`, also the true gradient of what that is made from."""
        tracer = Tracer(self.code)
        with self._repaired(repair), tracer.tracing():
            outputs = self.outputs(call)
        numbers = {spot: i for i, spot in enumerate(tracer.spots)}
        return {
            "spots": [_described(spot) for spot in tracer.spots],
            "events": [(numbers[e.spot], sorted(e.sources), e.caller, e.prints, e.is_new) for e in tracer.events],
            "raised_in": tracer.raised_in if outputs is None else None,
            "slopes": list(self._slopes(call, value, tracer.events)) if value else [],
        }

    def search(self, call: Call, wanted: Sequence[str], plan: Sequence[Sequence[int]], work: float) -> dict[str, Any]:
        """Runs each edit of the planned (part, offset, tier), and sends back the `wanted` outputs of those that ran."""
        words, lines = self._vocabularies(call, {(part, offset) for part, offset, _ in plan})
        before = self.outputs(call)
        self._seconds, self._spent, found, done = 0.02 + lines * 2e-4, 0.0, [], 0
        for part, offset, tier in plan:
            spot, vocabulary = words.get((part, offset), (None, None))
            if spot and vocabulary and spot.unit.functions:
                own = statement_edits(spot, vocabulary) if tier == 1 else ()
                edits = {edit.splice: edit for edit in reversed([*own, *edits_of(spot, vocabulary, tier)])}
                for edit in self._each_in_force(spot.unit, list(edits.values())[::-1], work + OVERRUN):
                    self._spent += RUN + LINE * lines
                    if (outputs := self.outputs(call)) is not None and outputs != before:
                        found.append((done, _sent(spot.unit.text, edit), {n: outputs.get(n) for n in wanted}))
            done += 1
            if self._spent >= work:
                break
        return {"tried": found, "done": done, "work": self._spent}

    def attempt(self, calls: Sequence[Call], repair: Sequence[Any]) -> dict[str, Any]:
        with self._repaired(repair):
            results = []
            for call in calls:
                results.append(self.outputs(call) if self._spent < RUNAWAY else None)
        self._spent = 0
        return {"results": results}

    def outputs(self, call: Call) -> dict[str, Any] | None:
        """None if it raises, or runs on and on."""
        if self._is_random:
            np.random.seed(0)
            random.seed(0)
        try:
            with _alarm(self._seconds):
                return self._run(call)
        except _Runaway:
            self._spent += RUNAWAY + 1e6 * self._seconds
        except (Exception, SystemExit):
            pass
        return None

    def _repaired(self, repair: Sequence[Any] | None) -> contextlib.AbstractContextManager[None]:
        if repair is None:
            return contextlib.nullcontext()
        part, *splice = repair
        return self.code.unit_at(part, splice[0]).edited(Splice(*splice))

    def _vocabularies(self, call: Call, wanted: set[tuple[int, int]]) -> tuple[dict[Any, tuple[Spot, Vocabulary]], int]:
        scopes: dict[Spot, tuple[dict[str, Sort], Mapping[str, Any], int]] = {}

        def watch(spot: Spot, frame: FrameType) -> None:
            sorts, _, visits = scopes.get(spot, ({}, {}, 0))
            if visits < 2 and spot.id in wanted:  # a loop's second turn has the variables of its first
                scopes[spot] = sorts_in(frame.f_locals) | sorts, frame.f_globals, visits + 1

        with (tracer := Tracer(self.code, watch)).tracing():
            self.outputs(call)
        results = {event.spot: event.sort for event in reversed(tracer.events)}
        found = {}
        for spot, (sorts, outer, _) in scopes.items():
            if spot.function is not spot.unit.node:  # a closure sees only the outer variables that it uses already
                sorts |= {k: v for k, v in sorts_in(tracer.scopes.get(spot.unit.node, {})).items() if k not in sorts}
            found[spot.id] = spot, Vocabulary(spot, sorts, results.get(spot), outer)
        return found, tracer.lines

    def _each_in_force(self, unit: Unit, edits: list[Edit], work: float) -> Iterator[Edit]:
        """Compiling costs more than running, so edits of one expression are compiled together, as its branches."""
        scope, size = unit.functions[0].__globals__, unit.span[1] - unit.span[0]
        for root, group in itertools.groupby(edits, lambda edit: edit.root or edit.splice):
            waiting = list(group)
            batches = [waiting[i : i + BATCH] for i in range(0, len(waiting), BATCH)]
            for batch in batches:
                splice = _branches(unit.text, root, batch) if isinstance(root, ast.expr) else batch[0].splice
                self._spent += CHARACTER * (size + len(splice.text))
                try:
                    with unit.edited(splice):
                        for scope[CHOICE], edit in enumerate(batch):
                            if self._spent >= work:
                                return
                            yield edit
                except (SyntaxError, ValueError):  # one of them is no Python, so look among the halves
                    batches += [batch[: len(batch) // 2], batch[len(batch) // 2 :]] if len(batch) > 1 else []
                finally:
                    scope.pop(CHOICE, None)

    def _slopes(self, call: Call, value: str, events: Sequence[Event]) -> Iterator[tuple[int, int, float]]:
        """Nudges each variable of the forward pass when it is set. The loss's slope is its gradient's fingerprint."""
        upstream = (call.get("upstream") or {}).get("value", 1.0)
        runs = [event.spot for event in events]
        once = [e for e in events if e.is_new and runs.count(e.spot) == 1 and _variable(e.spot) and len(e.prints) == 1]
        unmoved = 0
        for event in once[:MAX_NUDGED]:
            unit, node = event.spot.unit, event.spot.node
            expression = node.value if isinstance(node, ast.Assign) else node
            if not isinstance(expression, ast.expr) or not unit.functions:
                continue
            ends, scope = [], unit.functions[0].__globals__
            with unit.edited(Splice(*unit.text.span(expression), f"{NUDGED}({unit.text.of(expression)})")):
                for step in (NUDGE, -NUDGE):
                    scope[NUDGED] = partial(_nudged, step * weights(event.prints[0][0]))
                    ends.append(wire.numbers_of((self.outputs(call) or {}).get(value)))
                del scope[NUDGED]
            with contextlib.suppress(TypeError, ValueError):
                if slope := float(np.sum((ends[0] - ends[1]) * upstream) / (2 * NUDGE)):
                    unmoved = 0
                    yield event.number, event.prints[0][0], slope
                elif (unmoved := unmoved + 1) == 3:  # the forward pass is over
                    return


def _branches(text: Text, root: ast.expr, edits: Sequence[Edit]) -> Splice:
    start, end = text.span(root)

    def choice(low: int, high: int) -> str:
        if high - low == 1:
            splice = edits[low].splice
            return f"({text.text[start : splice.start]}{splice.text}{text.text[splice.end : end]})"
        middle = (low + high) // 2
        return f"({choice(low, middle)} if {CHOICE} < {middle} else {choice(middle, high)})"

    return Splice(start, end, choice(0, len(edits)))


def _described(spot: Spot) -> dict[str, Any]:
    node, unit = spot.node, spot.unit
    return {
        "place": (unit.text.part, node.lineno),
        "last_line": node.end_lineno,
        "offset": spot.id[1],
        "variable": _variable(spot)[:60],
        "owner": (unit.owner or unit.name)[:60],
        "function": (spot.function.lineno, spot.function.end_lineno),
        "is_head": hasattr(spot.statement, "body"),
    }


def _variable(spot: Spot) -> str:
    target: Any = spot.targets[0] if spot.targets and not hasattr(spot.statement, "body") else None
    if isinstance(target, ast.Tuple):
        target = target.elts[spot.path[0]] if len(spot.path) == 1 and spot.path[0] < len(target.elts) else None
    elif spot.path:
        return ""
    return spot.unit.text.of(target) if isinstance(target, ast.Name | ast.Attribute) else ""


def _sent(text: Text, edit: Edit) -> dict[str, Any]:
    def line_and_column(offset: int) -> tuple[int, int]:
        line = bisect.bisect_right(text.starts, offset)
        return line, offset - text.starts[line - 1]

    (line, start), (last, end) = map(line_and_column, text.span(edit.shown))
    return {
        "change": edit.change,
        "place": (text.part, line),
        "columns": (start, end) if line == last else None,
        "splice": edit.splice,
        "between": (line_and_column(edit.splice.start), line_and_column(edit.splice.end)),
    }


def _nudged(by: Any, value: Any) -> Any:
    if hasattr(type(value), "new_tensor"):  # torch's
        return value + value.new_tensor(by).reshape(value.shape)
    return value + by.reshape(np.shape(value))[()]


@contextlib.contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """Where there is no such timer, an endless edit ends the whole experiment at its own time limit."""

    def ring(number: int, frame: FrameType | None) -> None:
        raise _Runaway

    try:
        previous = signal.signal(signal.SIGVTALRM, ring)
    except (AttributeError, ValueError):  # on Windows, or outside the main thread
        yield
        return
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
