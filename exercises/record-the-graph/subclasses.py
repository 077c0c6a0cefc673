"""One subclass for each operation."""

from __future__ import annotations

import math


class Value:
    inputs: tuple[Value, ...] = ()

    def __init__(self, data: float):
        self.data = data

    def __add__(self, other: Value) -> Value:
        return Sum(self.data + other.data).of(self, other)

    def __sub__(self, other: Value) -> Value:
        return Difference(self.data - other.data).of(self, other)

    def __mul__(self, other: Value) -> Value:
        return Product(self.data * other.data).of(self, other)

    def tanh(self) -> Value:
        return Tanh(math.sinh(self.data) / math.cosh(self.data)).of(self)

    def __gt__(self, other: Value) -> bool:
        """Python turns `a < b` into `b > a`."""
        return self.data > other.data

    def of(self, *operands: Value) -> Value:
        self.inputs = operands
        return self


class Sum(Value):
    op = "+"


class Difference(Value):
    op = "-"


class Product(Value):
    op = "*"


class Tanh(Value):
    op = "tanh"
