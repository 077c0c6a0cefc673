"""Carries a whole vector of tangents, so that one call of f does the work of all the sweeps."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np


class Dual(NamedTuple):
    value: float
    tangent: Any

    def __add__(self, other: Any) -> Any:
        return Dual(self.value + other.value, self.tangent + other.tangent)

    def __mul__(self, other: Any) -> Any:
        return Dual(self.value * other.value, other.value * self.tangent + other.tangent * self.value)

    def __truediv__(self, other: Dual) -> Any:
        return self * Dual(1 / other.value, -other.tangent / other.value**2)

    def tanh(self) -> Dual:
        return Dual(np.tanh(self.value), self.tangent / np.cosh(self.value) ** 2)


def jacobian(f: Any, xs: list[float]) -> Any:
    return np.array([output.tangent for output in f(list(map(Dual, xs, np.eye(len(xs)))))])


def sweeps(n_inputs: int, n_outputs: int) -> list[int]:
    return [n_inputs, n_outputs]
