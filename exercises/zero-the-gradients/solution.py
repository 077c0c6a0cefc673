from collections.abc import Callable
from typing import Any


def train(params: list[Any], loss: Callable[[], Any], rate: float, steps: int) -> None:
    for _ in range(steps):
        clear(params)
        loss().backward()
        descend(params, rate)


def step_on_parts(params: list[Any], losses: list[Callable[[], Any]], rate: float) -> None:
    clear(params)
    for part in losses:
        part().backward()
    descend(params, rate / len(losses))


def clear(params: list[Any]) -> None:
    for p in params:
        p.grad = 0.0


def descend(params: list[Any], rate: float) -> None:
    for p in params:
        p.data -= rate * p.grad
