"""Records each value that the student's code works out on one case, and which earlier ones it was made from."""

import ast
import contextlib
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from types import FrameType, ModuleType
from typing import Any

import numpy as np

from .code import Code, Function, Spot
from .fingerprints import Fingerprint, fingerprint

MAX_EVENTS = 1500
MAX_ITEMS = 12  # of a list, tuple or dict, that are looked into

Chain = tuple[str, tuple[ast.AST, ...]]  # `self.params["W"]`: a name, and the steps from it
_NOTHING = object()


@dataclass(eq=False)
class Event:
    """One run of one spot."""

    spot: Spot
    number: int
    caller: int | None
    sources: set[int] = field(default_factory=set)
    prints: list[Fingerprint] = field(default_factory=list)
    is_new: bool = False  # it made an array or a number, and did not just pass one on
    value: Any = None


@dataclass
class _Call:
    """What is known of one running function."""

    spots: Mapping[int, list[Spot]]
    caller: "_Call | None"
    running: list[Event] = field(default_factory=list)
    line: list[Spot] | None = None
    writers: dict[str, list[int]] = field(default_factory=dict)  # by variable
    latest: dict[Spot | None, int] = field(default_factory=dict)
    has_raised: bool = False


class Tracer:
    """Values are followed by identity, so one is still known after a trip through a cache, an attribute or a call."""

    def __init__(self, code: Code, watch: Callable[[Spot, FrameType], None] | None = None):
        """`watch` is called before each spot runs."""
        self.code, self.watch = code, watch
        self.events: list[Event] = []
        self.spots: dict[Spot, None] = {}  # all that ran, in order
        self.scopes: dict[Function, dict[str, Any]] = {}  # each function's variables when it last returned
        self.lines = 0  # a measure of the work that one run is
        self.raised_in: int | None = None
        # By an object's id: the event that made it, and the object itself, so that no other is given that id.
        self._makers: dict[int, tuple[int, Any]] = {}
        self._reads: dict[Spot, list[Chain]] = {}
        self._current: _Call | None = None
        self._error: BaseException | None = None

    @contextlib.contextmanager
    def tracing(self) -> Iterator[None]:
        previous = sys.gettrace()
        sys.settrace(self._enter)
        try:
            yield
        finally:
            sys.settrace(previous)

    def _enter(self, frame: FrameType, kind: str, argument: Any) -> Any:
        if frame.f_code.co_filename not in self.code.texts or not (spots := self.code.spots_of(frame.f_code)):
            return None
        self._current = call = _Call(spots, self._current)

        def step(frame: FrameType, kind: str, argument: Any) -> Any:
            if kind == "exception":
                if call.running and argument[0] is not StopIteration and argument[1] is not self._error:
                    self.raised_in, self._error = call.running[-1].number, argument[1]
                call.has_raised = argument[0] is not StopIteration
            elif kind == "return":
                for event in call.caller.running if call.caller else ():
                    event.sources.update(
                        each.number for each in call.running if isinstance(each.spot.statement, ast.Return)
                    )
                self._finish(call, frame, argument)
                self.scopes[next(iter(spots.values()))[0].function] = dict(frame.f_locals)
                self._current = call.caller
            elif (line := spots.get(frame.f_lineno)) != call.line:
                self.lines += 1
                self._finish(call, frame, _NOTHING)
                call.line, call.has_raised = line, False
                self._begin(call, frame)
            return step

        return step

    def _begin(self, call: _Call, frame: FrameType) -> None:
        caller = call.caller.running[-1].number if call.caller and call.caller.running else None
        for spot in call.line or ():
            if len(self.events) >= MAX_EVENTS and spot in self.spots:
                continue
            self.spots[spot] = None
            if self.watch:
                self.watch(spot, frame)
            event = Event(spot, len(self.events), caller)
            if spot not in self._reads:
                self._reads[spot] = _reads_of(spot)
            scope = frame.f_locals
            for chain in self._reads[spot]:
                event.sources.update(call.writers.get(chain[0], ()), self._made_by(_look_up(chain, scope)))
            if spot.guard in call.latest:
                event.sources.add(call.latest[spot.guard])
            call.latest[spot] = event.number
            self.events.append(event)
            call.running.append(event)

    def _finish(self, call: _Call, frame: FrameType, returned: Any) -> None:
        events, call.running, scope = call.running, [], frame.f_locals
        for event in events if not call.has_raised else ():
            value, is_in_place = _result_of(event.spot, scope, frame.f_globals, returned)
            leaves = _leaves(value)
            made = [each for each in leaves if (is_in_place and each is value) or id(each) not in self._makers]
            if leaves and not made:
                # Whoever uses what it passes on finds the makers directly.
                holder = self._makers.get(id(value), (None,))[0]  # whoever last changed the list or dict
                event.sources &= {holder, call.latest.get(event.spot.guard), *_direct_writers(event.spot, call)}
            for each in made:
                for shared in (each, each.base) if is_in_place and isinstance(each, np.ndarray) else (each,):
                    self._makers[id(shared)] = event.number, shared
            event.prints = [found for each in (made if is_in_place else leaves) if (found := fingerprint(each))]
            event.is_new = bool(made and event.prints)
            event.value = None if value is _NOTHING else value
            for name in event.spot.written:
                call.writers[name] = [event.number]
        self._makers.pop(id(None), None)

    def _made_by(self, value: Any) -> Iterator[int]:
        for each in _leaves(value):
            for shared in (each, each.base) if isinstance(each, np.ndarray) else (each,):
                if maker := self._makers.get(id(shared)):
                    yield maker[0]


def _direct_writers(spot: Spot, call: _Call) -> list[int]:
    """For `return dx`, the statement that bound `dx`."""
    value = getattr(spot.node, "value", None) if isinstance(spot.node, ast.stmt) else spot.node
    return call.writers.get(value.id, []) if isinstance(value, ast.Name) else []


def _leaves(value: Any, depth: int = 2) -> list[Any]:
    """The objects worth following in a value. Python shares small whole numbers and texts among all their users."""
    if value is _NOTHING or value is None or isinstance(value, (int, str, ModuleType)):
        return []
    if isinstance(value, (dict, list, tuple)):
        items = list(value.values() if isinstance(value, dict) else value)[-MAX_ITEMS:] if depth else []
        own = [] if isinstance(value, tuple) else [value]
        return own + [leaf for item in items for leaf in _leaves(item, depth - 1)]
    return [value]


def _result_of(spot: Spot, scope: Mapping[str, Any], outer: Mapping[str, Any], returned: Any) -> tuple[Any, bool]:
    """What the spot has just worked out, and whether it changed that in place."""
    statement, is_in_place = spot.statement, isinstance(spot.statement, ast.AugAssign)
    if isinstance(statement, ast.Return):
        value = returned
    elif isinstance(statement, ast.Expr) and isinstance(call := statement.value, ast.Call):
        changed = _changed_by(call, outer)
        value = _look_up(chain, scope) if changed and (chain := _chain(changed)) else _NOTHING
        return value, True
    elif spot.targets and not hasattr(statement, "body"):
        value = _value_of(target := spot.targets[0], scope)
        is_in_place |= (
            isinstance(target, ast.Subscript) and hasattr(value, "shape") and _is_part_of_array(target, scope)
        )
    else:
        return _NOTHING, False
    with contextlib.suppress(LookupError, TypeError):
        for position in spot.path:
            value = list(value.values() if isinstance(value, dict) else value)[position]
        return value, is_in_place
    return _NOTHING, False


def _changed_by(call: ast.Call, outer: Mapping[str, Any]) -> ast.expr | None:
    """A call made for its effect changes its object, as `order.append(v)`, or else its first argument."""
    chain = _chain(call.func)
    if isinstance(call.func, ast.Attribute) and not (chain and isinstance(outer.get(chain[0]), ModuleType)):
        return call.func.value
    return call.args[0] if call.args and chain and chain[0] != "print" else None


def _value_of(target: ast.expr, scope: Mapping[str, Any]) -> Any:
    if isinstance(target, ast.Tuple | ast.List):
        return tuple(_value_of(each, scope) for each in target.elts)
    return _look_up(chain, scope) if (chain := _chain(target)) else _NOTHING


def _is_part_of_array(target: ast.Subscript, scope: Mapping[str, Any]) -> bool:
    return hasattr(_value_of(target.value, scope), "shape")


def _reads_of(spot: Spot) -> list[Chain]:
    chains, waiting = [], [spot.node]
    while waiting:
        node: Any = waiting.pop()
        is_read = not isinstance(getattr(node, "ctx", None), ast.Store)
        is_updated = isinstance(spot.statement, ast.AugAssign) or isinstance(node, ast.Subscript)
        if chain := _chain(node):
            if is_read or is_updated:
                chains.append(chain)
            waiting += (step.slice for step in chain[1] if isinstance(step, ast.Subscript))
        else:
            waiting += ast.iter_child_nodes(node)  # type: ignore[arg-type]
    return chains


def _chain(node: ast.AST) -> Chain | None:
    steps: list[ast.AST] = []
    while isinstance(node, ast.Attribute | ast.Subscript):
        steps.append(node)
        node = node.value
    return (node.id, tuple(reversed(steps))) if isinstance(node, ast.Name) else None


def _look_up(chain: Chain, scope: Mapping[str, Any]) -> Any:
    """Follows the chain as far as possible without running any of the student's code."""
    value = scope.get(chain[0], _NOTHING)
    for step in chain[1]:
        found = _NOTHING
        if isinstance(step, ast.Attribute) and not isinstance(value, np.ndarray | ModuleType):
            is_slot = step.attr in getattr(type(value), "__slots__", ())
            found = (
                getattr(value, step.attr, _NOTHING) if is_slot else getattr(value, "__dict__", {}).get(step.attr, found)
            )
        elif isinstance(step, ast.Attribute) and step.attr in ("shape", "ndim", "size", "dtype"):
            return _NOTHING  # its numbers play no part
        elif isinstance(step, ast.Subscript) and type(value) in (dict, list, tuple):
            with contextlib.suppress(LookupError, TypeError, ValueError):
                found = value[
                    scope[step.slice.id] if isinstance(step.slice, ast.Name) else ast.literal_eval(step.slice)
                ]
        if found is _NOTHING:
            break
        value = found
    return value
