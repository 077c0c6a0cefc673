"""An engine in another style: every result is written on one tape, with numpy scalars and the local derivatives."""

from __future__ import annotations

from typing import Any

import numpy as np

TAPE: list[tuple[Value, Value, Any]] = []  # a result, one of its operands, and the slope between them


class Value:
    def __init__(self, number: Any, label: str = ""):
        self.data, self.grad, self.label = np.float64(number), np.float64(0), label
        self.start = len(TAPE)

    def __add__(self, other: Any) -> Value:
        other = lift(other)
        return record(self.data + other.data, (self, 1), (other, 1))

    def __mul__(self, other: Any) -> Value:
        other = lift(other)
        return record(self.data * other.data, (self, other.data), (other, self.data))

    __radd__, __rmul__ = __add__, __mul__

    def __pow__(self, n: float) -> Value:
        return record(self.data**n, (self, n * self.data ** (n - 1)))

    def __neg__(self) -> Value:
        return record(-self.data, (self, -1))

    def __sub__(self, other: Any) -> Value:
        return self + -lift(other)

    def __rsub__(self, other: float) -> Value:
        return -self + other

    def __truediv__(self, other: Any) -> Value:
        return self * lift(other) ** -1

    def __rtruediv__(self, other: float) -> Value:
        return self**-1 * other

    def tanh(self) -> Value:
        return record(np.tanh(self.data), (self, np.cosh(self.data) ** -2))

    def sigmoid(self) -> Value:
        return 0.5 * (0.5 * self).tanh() + 0.5

    def relu(self) -> Value:
        return record(np.maximum(self.data, 0), (self, np.heaviside(self.data, 0.5)))

    def backward(self) -> None:
        self.grad, wanted = np.float64(1), {self}
        first = self.start
        for position in reversed(range(len(TAPE))):
            if position < first:
                break
            result, operand, slope = TAPE[position]
            if result in wanted:
                operand.grad += slope * result.grad
                wanted.add(operand)
                first = min(first, operand.start)


def lift(x: Any) -> Value:
    return x if isinstance(x, Value) else Value(x)


def record(number: Any, *slopes: tuple[Value, Any]) -> Value:
    result = Value(number)
    TAPE.extend((result, operand, slope) for operand, slope in slopes)
    return result
