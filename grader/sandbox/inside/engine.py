"""Runs a model.call.Program: builds a small graph from the student's class, and reads its gradients.

An operation is [method, operand, ...]. An operand is a node's position, or [value] for a plain value.
The inputs are the first nodes. An empty method makes one more, from a plain value.
"""

import contextlib
import operator
from types import ModuleType
from typing import Any

import numpy as np

from . import wire
from .steps import WrongReturn, missing_attribute

_OPERATORS = vars(operator)


class Absent(Exception):
    """The engine lacks a method that the exercise leaves optional."""


def run(student: ModuleType, call: dict[str, Any], tracing: contextlib.AbstractContextManager[Any]) -> dict[str, Any]:
    program, inputs = call["program"], call["inputs"]
    cls = getattr(student, program["engine"])
    nodes = _leaves(cls, call)
    with tracing:
        _extend(cls, nodes, program["operations"])
    outputs = {"value": nodes[-1].data}

    nodes[-1].backward()
    _require(nodes[0], "grad")
    for name, node in zip(inputs, nodes, strict=False):
        outputs["d" + name] = _gradient(node, cls)
    # The rest serves the diagnosis alone, and a right engine need not support it.
    if "nodes" in program or "again" in program:
        with contextlib.suppress(Exception):
            if program.get("nodes"):
                outputs["nodes"] = np.array([(float(node.data), float(_gradient(node, cls))) for node in nodes])
            if program.get("again") and not any(outputs["d" + name] for name in inputs):
                outputs["again"] = _with_a_head_start(cls, call)
    return {name: wire.output(value) for name, value in outputs.items()}


def forward(cls: Any, call: dict[str, Any]) -> list[Any]:
    """Every node of the graph. The last is the result."""
    _extend(cls, nodes := _leaves(cls, call), call["program"]["operations"])
    return nodes


def _leaves(cls: Any, call: dict[str, Any]) -> list[Any]:
    nodes = [cls(value) for value in call["inputs"].values()]
    for method in call["program"].get("optional", ()):
        if getattr(nodes[0], method, None) is None:
            raise Absent
    _require(nodes[0], "data")
    _require(nodes[0], "backward")
    return nodes


def _with_a_head_start(cls: Any, call: dict[str, Any]) -> list[float]:
    """Presets the first result's gradient, to tell a rule that runs too early from one that never runs."""
    nodes = forward(cls, call)
    inner = nodes[len(call["inputs"])]
    inner.grad = inner.data * 0 + 8  # of whatever type the engine keeps its numbers in
    nodes[-1].backward()
    return [float(_gradient(node, cls)) for node in (nodes[0], inner)]


def _extend(cls: Any, nodes: list[Any], operations: list[list[Any]]) -> None:
    for method, *given in operations:
        operands = []
        for x in given:
            operands.append(nodes[x] if type(x) is int else x[0])
        if not method:
            result = cls(*operands)
        elif method[0] == "_":
            try:
                result = _OPERATORS[method](*operands)
            except TypeError:
                is_reflected = not hasattr(operands[0], "backward")
                _require(operands[is_reflected], f"__r{method[2:]}" if is_reflected else method)
                raise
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
        raise missing_attribute(node, name)
