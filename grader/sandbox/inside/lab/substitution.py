"""Finds where a backward pass goes wrong, by putting a measured gradient in place of one of its values.

If that fixes the result, all that comes after the value is right. This needs no guess at what the mistake was.
"""

from collections.abc import Iterator, Sequence
from types import FunctionType
from typing import Any

import numpy as np

from .code import Code, Splice
from .fingerprints import CLOSE_TO_SLOPE, is_same
from .runner import Call, Outputs, Runner
from .slopes import Slopes, is_set_once
from .tracing import Event, Tracer

GRADIENT = "__gradient__"  # a global that the edited code reads
MAX_MEASURED = 60  # elements, each of which takes two runs


def replaceable(events: Sequence[Event], among: Sequence[int]) -> list[Event]:
    """Those that give a variable an array, on a line that runs once and does nothing else."""
    return [e for e in map(events.__getitem__, among) if is_set_once(e, events) and not e.spot.path and _shape(e)]


def substitutions(
    runner: Runner, call: Call, events: Sequence[Event], slopes: Slopes, places: Sequence[Event]
) -> dict[str, Any]:
    """Tries each true gradient that the code does not work out, in each place. See model.experiment.Substituted."""
    known, missing, room = [], [], MAX_MEASURED
    for event, slope in reversed(slopes.fingerprints):
        same = [e.number for e in events if any(is_same(each, slope, CLOSE_TO_SLOPE) for each in e.prints)]
        known += same
        if not same and _shape(event) in map(_shape, places) and (room := room - slope[0]) >= 0:
            missing.append(slopes.gradient(event))
    return {"gradients": known, "tried": [each for place in places for each in _tried(runner, call, place, missing)]}


def _tried(runner: Runner, call: Call, place: Event, gradients: Sequence[Any]) -> Iterator[tuple[int, int, Outputs]]:
    unit = place.spot.unit
    if fitting := [(i, each) for i, each in enumerate(gradients) if each.shape == _shape(place)]:
        with unit.edited(Splice(*unit.text.span(place.spot.node), f"{place.spot.variable} = {GRADIENT}")):
            for i, gradient in fitting:
                unit.text.scope[GRADIENT] = gradient.copy()
                yield place.number, i, runner.outputs(call) or {}
        del unit.text.scope[GRADIENT]


def slopes_of_forward(code: Code, runner: Runner, call: Call) -> Slopes | None:
    """Where only a backward pass is called, its forward pass is the file's function that takes just the inputs."""
    called = {step["function"] for step in call.get("steps", ())}
    for name, function in (each for text in code.texts.values() for each in text.scope.items()):
        if type(function) is FunctionType and name not in called and _parameters(function) == call["inputs"].keys():
            step = {"function": name, "named": list(call["inputs"]), "gives": ["out"], "reads": {"out": ["out"]}}
            with (tracer := Tracer(code)).tracing():
                runner.outputs(forward := {**call, "steps": [step]})
            return Slopes(runner, forward, "out", tracer.events)
    return None


def _parameters(function: FunctionType) -> set[str]:
    return set(function.__code__.co_varnames[: function.__code__.co_argcount])


def _shape(event: Event) -> tuple[int, ...]:
    """Empty unless the value is an array of floats: a mask or an index is no gradient."""
    return event.value.shape if isinstance(event.value, np.ndarray) and event.value.dtype.kind == "f" else ()
