"""An engine in another style: each rule is a closure that writes straight into its operands."""

from __future__ import annotations

import math
from collections.abc import Callable


class Value:
    def __init__(self, data: float, *parents: Value):
        self.data, self.grad, self.parents = data, 0.0, set(parents)
        self.push: Callable[[], None] = lambda: None

    def _result(self, data: float, *slopes: tuple[Value, float]) -> Value:
        out = Value(data, *(parent for parent, _ in slopes))

        def push() -> None:
            for parent, slope in slopes:
                parent.grad += slope * out.grad

        out.push = push
        return out

    def __add__(self, other: Value) -> Value:
        return self._result(self.data + other.data, (self, 1.0), (other, 1.0))

    def __mul__(self, other: Value) -> Value:
        return self._result(self.data * other.data, (self, other.data), (other, self.data))

    def __pow__(self, n: float) -> Value:
        return self._result(self.data**n, (self, n * self.data ** (n - 1)))

    def tanh(self) -> Value:
        return self._result(math.tanh(self.data), (self, math.cosh(self.data) ** -2))

    def relu(self) -> Value:
        return self._result(self.data * (self.data >= 0), (self, float(self.data >= 0)))

    def backward(self) -> None:
        order: list[Value] = []

        def visit(node: Value) -> None:
            if node not in order:
                for parent in node.parents:
                    visit(parent)
                order.append(node)

        visit(self)
        self.grad = 1.0
        for node in reversed(order):
            node.push()
