"""Reverse-mode differentiation, one number at a time.

Each operation returns a new Value that remembers its inputs and a *pullback*: a function that turns
the gradient of the result into one share for each input. The rules know calculus, and only
`backward` knows the graph.
"""

from __future__ import annotations

import math
from collections.abc import Callable

Pullback = Callable[[float], tuple[float, ...]]


class Value:
    """A number, its place in a computation, and the slope of the final result with respect to it."""

    def __init__(self, data: float, inputs: tuple[Value, ...] = (), pullback: Pullback = lambda dz: ()):
        self.data = data
        self.grad = 0.0
        self.inputs = inputs
        self.pullback = pullback

    def __add__(self, other: Value | float) -> Value:
        """z = x + y, so ∂z/∂x = ∂z/∂y = 1."""
        x, y = self, as_value(other)
        return Value(x.data + y.data, (x, y), lambda dz: (dz, dz))

    def __sub__(self, other: Value | float) -> Value:
        """z = x − y, so ∂z/∂x = 1 and ∂z/∂y = −1."""
        x, y = self, as_value(other)
        return Value(x.data - y.data, (x, y), lambda dz: (dz, -dz))

    def __mul__(self, other: Value | float) -> Value:
        """z = x·y, so ∂z/∂x = y and ∂z/∂y = x."""
        x, y = self, as_value(other)
        return Value(x.data * y.data, (x, y), lambda dz: (dz * y.data, dz * x.data))

    def __truediv__(self, other: Value | float) -> Value:
        """z = x/y, so ∂z/∂x = 1/y and ∂z/∂y = −x/y²."""
        x, y = self, as_value(other)
        return Value(x.data / y.data, (x, y), lambda dz: (dz / y.data, -dz * x.data / y.data**2))

    def __pow__(self, n: float) -> Value:
        """z = xⁿ for a plain number n, so ∂z/∂x = n·xⁿ⁻¹. For n = 0, z is constant even at x = 0."""
        return Value(self.data**n, (self,), lambda dz: (dz * n * self.data ** (n - 1) if n else 0.0,))

    def __neg__(self) -> Value:
        return self * -1

    def __radd__(self, other: float) -> Value:
        return as_value(other) + self

    def __rsub__(self, other: float) -> Value:
        return as_value(other) - self

    def __rmul__(self, other: float) -> Value:
        return as_value(other) * self

    def __rtruediv__(self, other: float) -> Value:
        return as_value(other) / self

    def __rpow__(self, base: float) -> Value:
        """cˣ = exp(x·log c), for a positive c."""
        return (self * math.log(base)).exp()

    def exp(self) -> Value:
        """z = eˣ is its own slope."""
        z = math.exp(self.data)
        return Value(z, (self,), lambda dz: (dz * z,))

    def log(self) -> Value:
        """z = log x, so ∂z/∂x = 1/x."""
        return Value(math.log(self.data), (self,), lambda dz: (dz / self.data,))

    def tanh(self) -> Value:
        """z = tanh x, so ∂z/∂x = 1 − z²."""
        z = math.tanh(self.data)
        return Value(z, (self,), lambda dz: (dz * (1 - z * z),))

    def sigmoid(self) -> Value:
        """z = 1/(1 + e⁻ˣ), so ∂z/∂x = z·(1 − z). Written with tanh, which cannot overflow."""
        z = (1 + math.tanh(self.data / 2)) / 2
        return Value(z, (self,), lambda dz: (dz * z * (1 - z),))

    def relu(self) -> Value:
        """z = max(x, 0). The slope is 1 on the right, 0 on the left and, by convention, 0 at the corner."""
        return Value(max(self.data, 0.0), (self,), lambda dz: (dz if self.data > 0 else 0.0,))

    def backward(self) -> None:
        """Add ∂self/∂v to `v.grad` for every v that self was computed from."""
        grads = {self: 1.0}
        for node in outputs_first(self):  # a node waits for everything that used it
            node.grad += grads[node]
            for source, share in zip(node.inputs, node.pullback(grads[node]), strict=True):
                grads[source] = grads.get(source, 0.0) + share  # a value used twice gets two shares

    def zero_grad(self) -> None:
        """Forget the gradients in this graph, which would otherwise add up from one step to the next."""
        for node in outputs_first(self):
            node.grad = 0.0

    def __repr__(self) -> str:
        return f"Value({self.data}, grad={self.grad})"


def as_value(x: Value | float) -> Value:
    return x if isinstance(x, Value) else Value(x)


def outputs_first(root: Value) -> list[Value]:
    """Every node behind `root`, each before its own inputs. A loop, since recursion limits the depth."""
    finished: list[Value] = []
    seen: set[Value] = set()
    stack = [(root, False)]
    while stack:
        node, inputs_done = stack.pop()
        if inputs_done:
            finished.append(node)
        elif node not in seen:
            seen.add(node)
            stack.append((node, True))
            stack.extend((source, False) for source in node.inputs)
    return finished[::-1]
