"""Clears once on arrival and then after each use, and keeps its own sums."""

from typing import Any

import numpy as np


def taken(params: Any) -> Any:
    grads = np.array([p.grad for p in params])
    for p in params:
        p.grad *= 0
    return grads


def step_on_parts(params: Any, losses: Any, rate: float) -> None:
    taken(params)
    total = np.zeros(len(params))
    for part in losses:
        (1 / len(losses) * part()).backward()
        total += taken(params)
    for p, grad in zip(params, total, strict=True):
        p.data -= rate * grad


def train(params: Any, loss: Any, rate: float, steps: int) -> None:
    for _ in range(steps):
        step_on_parts(params, [loss], rate)
