"""The driver for the kind `engine`: build a small program from the student's class, and read its gradients.

A program is a list of steps [method, operand, ...]. An operand is a node's position, or [value] for a plain value.
The inputs are the first nodes.
"""

import contextlib
import operator
import sys
from collections.abc import Iterator
from types import FrameType, ModuleType
from typing import Any

import numpy as np

from .functions import WrongReturn
from .loader import MissingName, closest
from .parsing import part_of

_OPERATORS = vars(operator)


class Absent(Exception):
    """The engine lacks a method that the exercise leaves optional."""


def run(student: ModuleType, request: dict[str, Any], called: list[str]) -> dict[str, Any]:
    cls = getattr(student, request["call"])
    nodes = _forward(cls, request, called)
    outputs = {"value": nodes[-1].data}
    if request.get("forward_only"):
        return outputs

    nodes[-1].backward()
    _require(nodes[0], "grad")
    for name, node in zip(request["inputs"], nodes, strict=False):
        outputs["d" + name] = _gradient(node, cls)
    # The rest serves the diagnosis alone, and a right engine need not support it.
    if "nodes" in request or "again" in request:
        with contextlib.suppress(Exception):
            if request.get("nodes"):
                outputs["nodes"] = np.array([(float(node.data), float(_gradient(node, cls))) for node in nodes])
            if request.get("again") and not any(outputs["d" + name] for name in request["inputs"]):
                outputs["again"] = _with_a_head_start(cls, request)
    return outputs


def _forward(cls: Any, request: dict[str, Any], called: list[str]) -> list[Any]:
    nodes = [cls(value) for value in request["inputs"].values()]
    for method in request.get("optional", ()):
        if getattr(nodes[0], method, None) is None:
            raise Absent
    _require(nodes[0], "data")
    _require(nodes[0], "backward")
    if request.get("trace"):
        with _recording(called):
            _extend(nodes, request["steps"])
    else:
        _extend(nodes, request["steps"])
    return nodes


def _with_a_head_start(cls: Any, request: dict[str, Any]) -> list[float]:
    """Gives the first result a gradient beforehand, to tell a rule that runs too early from one that never runs."""
    nodes = _forward(cls, request, [])
    inner = nodes[len(request["inputs"])]
    inner.grad = inner.data * 0 + 8  # of whatever type the engine keeps its numbers in
    nodes[-1].backward()
    return [float(_gradient(node, cls)) for node in (nodes[0], inner)]


def _extend(nodes: list[Any], steps: list[list[Any]]) -> None:
    for method, *given in steps:
        operands = []
        for x in given:
            operands.append(nodes[x] if type(x) is int else x[0])
        if method[0] == "_":
            result = _OPERATORS[method](*operands)
        else:
            _require(operands[0], method)
            result = getattr(operands[0], method)(*operands[1:])
        if not hasattr(result, "backward"):
            got = "None" if result is None else f"a plain {type(result).__name__}"
            raise WrongReturn(f"`{method}` returned {got}, which cannot take part in a graph")
        nodes.append(result)


def _gradient(node: Any, cls: Any) -> Any:
    grad = node.grad
    if type(grad) is float:
        return grad
    if isinstance(cls, type) and isinstance(grad, cls):  # an engine that can differentiate twice
        grad = grad.data  # type: ignore[attr-defined]
    return grad.copy() if hasattr(grad, "copy") else grad


def _require(node: object, name: str) -> None:
    if not hasattr(node, name):
        theirs = [n for n in dir(node) if not n.startswith("__")]
        raise MissingName(f"`{type(node).__name__}` has no `{name}`{closest(name, theirs, None)}")


@contextlib.contextmanager
def _recording(called: list[str]) -> Iterator[None]:
    """Which of the student's functions run: this tells a primitive from an operation built on it."""

    def note(frame: FrameType, event: str, arg: object) -> None:
        if event == "call" and len(called) < 40 and part_of(frame.f_code.co_filename) is not None:
            called.append(frame.f_code.co_name[:60])

    previous = sys.getprofile()
    sys.setprofile(note)
    try:
        yield
    finally:
        sys.setprofile(previous)
