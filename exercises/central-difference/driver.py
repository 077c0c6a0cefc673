"""A function cannot be sent into the sandbox, so each is built here."""

from typing import Any

import numpy as np


def cube(student: Any, x: float, h: float) -> Any:
    return student.slope(lambda x: x**3, x, h)


def wave(student: Any, x: float, h: float, k: float) -> Any:
    return student.slope(lambda x: np.sin(k * x) + x**2, x, h)


def product(student: Any, xs: list[float], h: float) -> Any:
    return student.gradient(lambda xs: xs[0] ** 3 * xs[1], xs, h)


def ripple(student: Any, xs: list[float], h: float, k: list[float]) -> Any:
    return student.gradient(lambda xs: float(np.sin(np.dot(k, xs)) + np.dot(xs, xs)), xs, h)
