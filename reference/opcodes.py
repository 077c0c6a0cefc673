"""Reverse-mode differentiation with operation codes.

In scalar.py each result carries its own rule. Here a result records only *what* was done, as a code, and all
the calculus sits in one switch. The graph is then plain data, as it has to be in a language without closures.
"""

from __future__ import annotations

import itertools
import math

_clock = itertools.count()


class Value:
    """A number, the operation that made it, and that operation's operands from left to right."""

    def __init__(self, data: float, op: str = "", inputs: tuple[Value, ...] = ()):
        self.data = data
        self.grad = 0.0
        self.op = op
        self.inputs = inputs
        self.made_at = next(_clock)

    def __add__(self, other: Value) -> Value:
        return Value(self.data + other.data, "+", (self, other))

    def __sub__(self, other: Value) -> Value:
        return Value(self.data - other.data, "-", (self, other))

    def __mul__(self, other: Value) -> Value:
        return Value(self.data * other.data, "*", (self, other))

    def tanh(self) -> Value:
        return Value(math.tanh(self.data), "tanh", (self,))

    def __lt__(self, other: Value) -> bool:
        """A comparison steers the program and records nothing: the graph is the path that was taken."""
        return self.data < other.data

    def backward(self) -> None:
        """Add ∂self/∂v to `v.grad` for every input v. Call it once on a graph: the results keep their sums."""
        self.grad = 1.0
        for z in reversed(history(self)):  # whatever used z was made after it, and so has had its turn
            match z.op, z.inputs:
                case "+", (x, y):
                    x.grad += z.grad
                    y.grad += z.grad
                case "-", (left, right):
                    left.grad += z.grad
                    right.grad -= z.grad
                case "*", (x, y):
                    x.grad += z.grad * y.data
                    y.grad += z.grad * x.data
                case "tanh", (x,):
                    x.grad += z.grad * (1 - z.data**2)


def history(root: Value) -> list[Value]:
    """`root` and every value behind it, in the order in which they were made."""
    found, waiting = {root}, [root]
    while waiting:
        new = set(waiting.pop().inputs) - found
        found |= new
        waiting += new
    return sorted(found, key=lambda value: value.made_at)
