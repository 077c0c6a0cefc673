"""Runs a program on the student's class, and writes out the graph behind its result."""

from numbers import Real
from typing import Any

MAX_TURNS = 12  # a comparison that always holds must not loop for ever
MAX_NODES = 100


class WrongReturn(Exception):
    """The grader shows the message of an exception of this name as a headline."""


def straight(student: Any, program: str, **numbers: float) -> dict[str, Any]:
    inputs = {name: student.Value(x) for name, x in numbers.items()}
    scope = dict(inputs)
    for statement in program.split("; "):
        name, _, expression = statement.partition(" = ")
        scope[name] = _node(eval(expression, {}, scope))
    return _outputs(scope["L"], inputs)


def branch(student: Any, a: float, b: float) -> dict[str, Any]:
    x, y = student.Value(a), student.Value(b)
    return _outputs(x * y if x < y else x - y, {"a": x, "b": y})


def loop(student: Any, a: float, b: float) -> dict[str, Any]:
    x, y = student.Value(a), student.Value(b)
    return _outputs(_grown(x, y), {"a": x, "b": y})


def second_pass(student: Any, a: float, first_b: float, b: float) -> dict[str, Any]:
    x, y = student.Value(a), student.Value(b)
    _grown(x, student.Value(first_b))
    return _outputs(_grown(x, y), {"a": x, "b": y})


def _grown(a: Any, b: Any) -> Any:
    result = a
    for _ in range(MAX_TURNS):
        if not result < b:
            break
        result = _node(result * a)
    return result


def _node(result: Any) -> Any:
    if not hasattr(result, "inputs") or not hasattr(result, "data"):
        got = "None" if result is None else f"a `{type(result).__name__}`"
        raise WrongReturn(f"an operation returned {got}, where a Value with `.data` and `.inputs` was asked for")
    return result


def _outputs(result: Any, inputs: dict[str, Any]) -> dict[str, Any]:
    """Nodes are told apart by identity, so a copy of an operand shows as a stranger."""
    names = {id(node): name for name, node in inputs.items() if not node.inputs}
    steps: list[str] = []

    def name_of(node: Any) -> str:
        if isinstance(node, Real):
            return f"{float(node):.4g}"
        if id(node) not in names:
            if not isinstance(_node(node).inputs, tuple | list):
                if hasattr(node.inputs, "inputs"):
                    return "(a result whose .inputs is a bare Value)"
                raise WrongReturn(f"`.inputs` is a `{type(node.inputs).__name__}`, and must be a tuple or a list")
            if not node.inputs or len(names) > MAX_NODES:
                return "(a new input)"
            names[id(node)] = "(itself)"
            operands, op = [name_of(each) for each in node.inputs], getattr(node, "op", "") or "(no op)"
            names[id(node)] = "L" if node is result else f"t{len(steps) + 1}"
            text = f" {op} ".join(operands) if len(operands) == 2 else f"{op}({', '.join(operands)})"
            steps.append(f"{names[id(node)]} = {text}")
        return names[id(node)]

    last = name_of(_node(result))
    return {"value": result.data, "graph": "; ".join(steps) or f"L = {last}"}
