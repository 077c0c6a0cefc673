"""Builds tanh from the sigmoid, the sigmoid from exp, and ReLU from a product, so they need no rules of their own."""

from __future__ import annotations

import math


class Value:
    def __init__(self, data: float, *slopes: tuple[Value, float]):
        self.data, self.grad, self.slopes = data, 0.0, slopes

    def __add__(self, other: Value) -> Value:
        return Value(self.data + other.data, (self, 1), (other, 1))

    def __mul__(self, other: Value) -> Value:
        return Value(self.data * other.data, (self, other.data), (other, self.data))

    def exp(self) -> Value:
        return Value(math.exp(self.data), (self, math.exp(self.data)))

    def reciprocal(self) -> Value:
        return Value(1 / self.data, (self, -(self.data**-2)))

    def sigmoid(self) -> Value:
        return (Value(1) + (self * Value(-1)).exp()).reciprocal()

    def tanh(self) -> Value:
        return (self * Value(2)).sigmoid() * Value(2) + Value(-1)

    def relu(self) -> Value:
        return self * Value(int(self.data > 0))

    def backward(self, share: float = 1.0) -> None:
        """Follows every path on its own: slow, and right."""
        self.grad += share
        for source, slope in self.slopes:
            source.backward(share * slope)
