"""Nudges the list itself, and puts each number back."""

from collections.abc import Callable


def gradient(f: Callable[[list[float]], float], xs: list[float], h: float) -> list[float]:
    slopes = []
    for i in range(len(xs)):
        xs[i] += h
        above = f(xs)
        xs[i] -= 2 * h
        below = f(xs)
        xs[i] += h
        slopes.append((above - below) / h / 2)
    return slopes


def slope(f: Callable[[float], float], x: float, h: float) -> float:
    return 0.5 * (f(x + h) - f(x)) / h + 0.5 * (f(x) - f(x - h)) / h
