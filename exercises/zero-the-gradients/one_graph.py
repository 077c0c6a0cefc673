"""Joins the parts in one graph, and clears between the forward pass and the backward pass."""

from typing import Any


def train(params: Any, loss: Any, rate: float, steps: int) -> list[float]:
    history = []
    for _ in range(steps):
        result = loss()
        for p in params:
            p.grad = 0
        result.backward()
        for p in params:
            p.data = p.data + -rate * p.grad
        history.append(result.data)
    return history


def step_on_parts(params: Any, losses: Any, rate: float) -> None:
    train(params, lambda: sum(part() for part in losses) / len(losses), rate, 1)
