"""Steps along the rows of an identity matrix, and returns an array."""

from typing import Any

import numpy as np


def gradient(f: Any, xs: Any, h: float) -> Any:
    return np.array([f(xs + step) - f(xs - step) for step in h * np.eye(len(xs))]) / (2 * h)


def slope(f: Any, x: float, h: float) -> Any:
    return gradient(lambda point: f(point[0]), [x], h)[0]
