"""Stands in for an engine. Each loss is a bowl whose lowest point is a target."""

from __future__ import annotations

from functools import partial
from typing import Any


class Value:
    """It knows its slopes with respect to the parameters. Losses may be added and scaled, as in a real engine."""

    def __init__(self, data: float, slopes: tuple[tuple[Value, float], ...] = (), grad: float = 0.0):
        self.data, self.grad, self._slopes = data, grad, slopes

    def backward(self) -> None:
        for p, slope in self._slopes:
            p.grad = (p.grad or 0.0) + slope  # None clears a gradient too, as it does in PyTorch

    def __add__(self, other: Value | float) -> Value:
        other = other if isinstance(other, Value) else Value(other)
        return Value(self.data + other.data, self._slopes + other._slopes)

    def __mul__(self, factor: float) -> Value:
        return Value(self.data * factor, tuple((p, slope * factor) for p, slope in self._slopes))

    def __truediv__(self, divisor: float) -> Value:
        return self * (1 / divisor)

    __radd__, __rmul__ = __add__, __mul__

    def __repr__(self) -> str:
        return f"Value({self.data}, grad={self.grad})"


def train(
    student: Any, w: list[float], target: list[float], rate: float, steps: int, old_grad: float = 0.0, k: float = 0.0
) -> Any:
    params = [Value(x, grad=old_grad) for x in w]
    student.train(params, partial(_bowl, tuple(params), target, k), rate, steps)
    return [p.data for p in params]


def step_on_parts(
    student: Any, w: list[float], targets: list[list[float]], rate: float, old_grad: float = 0.0, k: float = 0.0
) -> Any:
    params = [Value(x, grad=old_grad) for x in w]
    student.step_on_parts(params, [partial(_bowl, tuple(params), target, k) for target in targets], rate)
    return [p.data for p in params]


def _bowl(params: tuple[Value, ...], target: list[float], k: float) -> Value:
    """Unless k is 0, each slope depends on all the parameters, as it does in a network."""
    gaps = {p: p.data - x for p, x in zip(params, target, strict=True)}
    total = sum(gaps.values())
    slopes = tuple((p, 2 * gap + 2 * k * total) for p, gap in gaps.items())
    return Value(sum(gap**2 for gap in gaps.values()) + k * total**2, slopes)
