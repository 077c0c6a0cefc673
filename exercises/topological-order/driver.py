from collections.abc import Iterable
from typing import Any


class WrongReturn(Exception):
    """The grader shows the message of an exception of this name as a headline."""


class Node:
    def __init__(self, name: str, data: float):
        self.name = name
        self.data = data
        self.inputs: tuple[Node, ...] = ()

    def __repr__(self) -> str:
        return self.name


def run(student: Any, graph: dict[str, list[str]], calls: int = 1, equal_numbers: bool = True) -> Any:
    names = sorted({"L"}.union(graph, *graph.values()))
    nodes = {name: Node(name, 1.0 if equal_numbers else 1.0 + i) for i, name in enumerate(names)}
    for _ in range(calls):
        for name, operands in graph.items():
            nodes[name].inputs = tuple(nodes[each] for each in operands)
        returned = student.outputs_first(nodes["L"])
        if not isinstance(returned, Iterable):
            return None if returned is None else repr(returned)
        order = list(returned)
    if not all(isinstance(node, Node) for node in order):
        raise WrongReturn("the list must hold the nodes themselves, and holds something else")
    if any(node is not nodes.get(node.name) for node in order):
        raise WrongReturn("the list holds nodes of an earlier call: a global, or a default argument, has kept them")
    return [node.name for node in order]
