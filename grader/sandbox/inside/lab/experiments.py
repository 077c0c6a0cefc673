"""The three experiments of model/experiment.py: trace a case, search for repairs, and try some on more cases."""

import ast
import bisect
import contextlib
import itertools
import random
import re
import signal
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from types import FrameType
from typing import Any

import numpy as np

from .. import wire
from .code import Code, Splice, Spot, Text, Unit
from .edits import Edit, edits_of
from .fingerprints import Fingerprint, fingerprint, weights
from .statement_edits import paired_edits, statement_edits
from .tracing import Event, Tracer
from .vocabulary import Vocabulary, sorts_in

CHOICE = "__choice__"  # a global that says which of the edits compiled together is to run
NOTED = "__noted__"  # a global that is shown the value of the edited expression
NUDGED = "__nudged__"
NUDGE = 1e-6
MAX_NUDGED = 16
# Work is counted in about a microsecond each, and never timed, so that every machine tries the same edits.
RUN, LINE, CHARACTER, SENDING, RUNAWAY = 90, 4, 0.6, 0.25, 6_000
WITH_TORCH = 4
OVERRUN = 120_000  # to finish a spot that has been begun
AFTER_A_RUNAWAY = 0.03  # seconds for a case
BATCH = 64
MAX_PLANNED = 60

Call = Mapping[str, Any]

_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")


class _Runaway(BaseException):
    """An edit made a loop endless."""


class Lab:
    def __init__(self, texts: Sequence[Text], run: Callable[[Call], dict[str, Any]], seconds: float = 0.5):
        """`run` gives the outputs of a call as wire.output does. After `seconds`, unless that is 0, it is endless."""
        self.code, self._run = Code(texts), run
        self._seconds = seconds
        self._spent = self._last_took = 0.0
        self._noted: list[Fingerprint | None] = []
        self._is_random = any("random" in text.text for text in texts)

    def trace(self, call: Call, value: str = "", repair: Sequence[Any] | None = None) -> dict[str, Any]:
        """With the name of the forward's `value`, also the true gradient of what that is made from."""
        tracer = Tracer(self.code)
        with self._repaired(repair), tracer.tracing():
            outputs = self.outputs(call)
        numbers = {spot: i for i, spot in enumerate(tracer.spots)}
        return {
            "spots": [_described(spot) for spot in (*tracer.spots, *self.code.constants)],
            "events": [(numbers[e.spot], sorted(e.sources), e.caller, e.prints, e.is_new) for e in tracer.events],
            "raised_in": tracer.raised_in if outputs is None else None,
            "slopes": list(self._slopes(call, value, tracer.events)) if value else [],
        }

    def search(self, call: Call, wanted: Sequence[str], plan: Sequence[Sequence[Any]], work: float) -> dict[str, Any]:
        """Runs each planned edit, and sends back the `wanted` outputs of those that change them."""
        tracer, seen = self._watched(call, {(part, offset) for part, offset, *_ in plan[:MAX_PLANNED]})
        before, found, done = self.outputs(call), [], 0
        self._seconds, self._spent = 0.004 + tracer.lines * 1e-4 + 20 * self._last_took, 0.0
        for part, offset, tier, only in plan[:MAX_PLANNED]:
            spot, variables = seen.get((part, offset), (None, []))
            edits = (
                [each for each in _edits(spot, variables, tracer, tier) if each.change in (only or [each.change])]
                if spot
                else []
            )
            for edit in self._each_in_force(spot.unit, edits, work + OVERRUN) if spot else ():
                self._spent += (RUN + LINE * tracer.lines) * (WITH_TORCH if call.get("tensor") == "torch" else 1)
                self._noted.clear()
                outputs = self.outputs(call) or {}
                sent = {name: outputs.get(name) for name in wanted}
                if (
                    spot
                    and outputs
                    and (before is None or any(before.get(name) != each for name, each in sent.items()))
                ):
                    found.append((done, _sent(spot.unit, edit) | {"value": next(iter(self._noted), None)}, sent))
                    self._spent += SENDING * (300 + sum(len(each[2]) for each in sent.values() if each))
            done += 1
            if self._spent >= work:
                break
        return {"tried": found, "done": done, "work": self._spent}

    def attempt(self, calls: Sequence[Call], repair: Sequence[Any]) -> dict[str, Any]:
        with self._repaired(repair):
            results = []
            for call in calls:
                results.append(self.outputs(call) if self._spent < RUNAWAY else None)
        if self._spent:  # where one edit makes a loop endless, many do
            self._seconds = min(self._seconds, AFTER_A_RUNAWAY)
        self._spent = 0
        return {"results": results}

    def outputs(self, call: Call) -> dict[str, Any] | None:
        """None if it raises, or runs on and on."""
        if self._is_random:
            np.random.seed(0)
            random.seed(0)
        started = time.process_time()
        try:
            with _alarm(self._seconds):
                return self._run(call)
        except (_Runaway, RecursionError):
            self._spent += RUNAWAY
        except (Exception, SystemExit):
            pass
        finally:
            self._last_took = time.process_time() - started
        return None

    def _repaired(self, repair: Sequence[Any] | None) -> contextlib.AbstractContextManager[None]:
        if repair is None:
            return contextlib.nullcontext()
        part, *splice = repair
        return self.code.unit_at(part, splice[0]).edited(Splice(*splice))

    def _watched(self, call: Call, wanted: set[tuple[int, int]]) -> tuple[Tracer, dict[Any, tuple[Spot, list[Any]]]]:
        """A trace, and by its id each wanted spot with its variables. A loop's second turn has those of its first."""
        seen: dict[Any, tuple[Spot, list[Any]]] = {}

        def watch(spot: Spot, frame: FrameType) -> None:
            if spot.id in wanted and len(variables := seen.setdefault(spot.id, (spot, []))[1]) < 2:
                variables.append(dict(frame.f_locals))

        with (tracer := Tracer(self.code, watch)).tracing():
            self.outputs(call)
        return tracer, seen | {spot.id: (spot, [spot.unit.text.scope]) for spot in self.code.constants}

    def _each_in_force(self, unit: Unit, edits: list[Edit], work: float) -> Iterator[Edit]:
        """Compiling costs more than running, so the edits of one expression are compiled together, as its branches."""
        scope = unit.text.scope
        scope[NOTED] = self._note
        for root, group in itertools.groupby(edits, lambda edit: (unit.functions and edit.root) or edit.splice):
            waiting = list(group)
            batches = [waiting[i : i + BATCH] for i in range(0, len(waiting), BATCH)]
            for batch in batches:
                splice = _branches(unit.text, root, batch) if isinstance(root, ast.expr) else batch[0].splice
                self._spent += CHARACTER * (unit.span[1] - unit.span[0] + len(splice.text))
                try:
                    with unit.edited(splice):
                        for scope[CHOICE], edit in enumerate(batch):
                            if self._spent >= work:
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
            ends, scope = [], unit.text.scope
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


def _edits(spot: Spot, seen: list[dict[str, Any]], tracer: Tracer, tier: int) -> list[Edit]:
    # A closure holds only those outer variables that it uses already.
    variables = {**tracer.scopes.get(spot.unit.node, {})} if spot.function is not spot.unit.node else {}
    for each in reversed(seen):
        variables |= each
    result = next((event.sort for event in tracer.events if event.spot is spot), None)
    words = Vocabulary(spot, sorts_in(variables), result, spot.unit.text.scope)
    whole = statement_edits(spot, words) if tier == 1 else paired_edits(spot, words) if tier == 2 else ()
    distinct: dict[Splice, Edit] = {}
    for edit in (*whole, *edits_of(spot, words, tier)):
        distinct.setdefault(edit.splice, edit)
    return list(distinct.values())


def _branches(text: Text, root: ast.expr, edits: Sequence[Edit]) -> Splice:
    start, end = text.span(root)

    def choice(low: int, high: int) -> str:
        if high - low == 1:
            splice = edits[low].splice
            return f"({text.text[start : splice.start]}{splice.text}{text.text[splice.end : end]})"
        middle = (low + high) // 2
        return f"({choice(low, middle)} if {CHOICE} < {middle} else {choice(middle, high)})"

    return Splice(start, end, f"{NOTED}({choice(0, len(edits))})")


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
        "is_constant": isinstance(unit.node, ast.Assign),
        "is_after_unread": any(line < node.lineno for line in unit.unread.values()),
    }


def _variable(spot: Spot) -> str:
    target: Any = spot.targets[0] if spot.targets and not hasattr(spot.statement, "body") else None
    if isinstance(target, ast.Tuple):
        target = target.elts[spot.path[0]] if len(spot.path) == 1 and spot.path[0] < len(target.elts) else None
    elif spot.path:
        return ""
    return spot.unit.text.of(target) if isinstance(target, ast.Name | ast.Attribute) else ""


def _sent(unit: Unit, edit: Edit) -> dict[str, Any]:
    text = unit.text

    def line_and_column(offset: int) -> tuple[int, int]:
        line = bisect.bisect_right(text.starts, offset)
        return line, offset - text.starts[line - 1]

    (line, start), (last, end) = map(line_and_column, text.span(edit.shown))
    return {
        "change": edit.change,
        "place": (text.part, line),
        "columns": (start, end) if line == last else None,
        "only_adds": edit.root is not None
        and edit.change not in ("variable", "constant")
        and text.of(edit.shown) in edit.splice.text,
        "is_of_name": edit.shown is edit.root and isinstance(edit.root, ast.Name),
        "unread": _more_unread(unit, edit.splice),
        "splice": edit.splice,
        "between": (line_and_column(edit.splice.start), line_and_column(edit.splice.end)),
    }


def _more_unread(unit: Unit, splice: Splice) -> int:
    """How many more variables would never be read. Below 0 if the edit puts one to use."""
    old, new = (_NAME.findall(each) for each in (unit.text.text[splice.start : splice.end], splice.text))
    dropped = {name for name in old if name not in new and unit.reads[name] == old.count(name) and name in unit.bound}
    return len(dropped) - len(unit.unread.keys() & {*new} - {*old})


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
