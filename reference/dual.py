"""Forward-mode differentiation with dual numbers.

Each number travels with its *tangent*: how fast it moves when one chosen input moves. There is no graph and no
way back, but a sweep answers for that one input only.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence


class Dual:
    def __init__(self, value: float, tangent: float):
        self.value = value
        self.tangent = tangent

    def __add__(self, other: Dual) -> Dual:
        """(x + y)′ = x′ + y′."""
        return Dual(self.value + other.value, self.tangent + other.tangent)

    def __mul__(self, other: Dual) -> Dual:
        """(x·y)′ = x′·y + x·y′."""
        return Dual(self.value * other.value, self.tangent * other.value + self.value * other.tangent)

    def __truediv__(self, other: Dual) -> Dual:
        """z = x/y, so z′ = (x′ − z·y′)/y."""
        z = self.value / other.value
        return Dual(z, (self.tangent - z * other.tangent) / other.value)

    def tanh(self) -> Dual:
        """z = tanh x, so z′ = (1 − z²)·x′."""
        z = math.tanh(self.value)
        return Dual(z, (1 - z * z) * self.tangent)


def jacobian(f: Callable[[list[Dual]], list[Dual]], xs: Sequence[float]) -> list[list[float]]:
    """Row j, column i is ∂(output j)/∂(input i). Each sweep moves one input, and fills its column."""
    columns = []
    for moving in range(len(xs)):
        outputs = f([Dual(x, float(i == moving)) for i, x in enumerate(xs)])
        columns.append([output.tangent for output in outputs])
    return [list(row) for row in zip(*columns, strict=True)]


def sweeps(n_inputs: int, n_outputs: int) -> tuple[int, int]:
    """The sweeps for a whole Jacobian: forward mode fills a column with each, and reverse mode a row.

    A loss is one output of many inputs, which is why networks are trained in reverse mode.
    """
    return n_inputs, n_outputs
