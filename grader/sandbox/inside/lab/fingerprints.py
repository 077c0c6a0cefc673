"""An array as two numbers, by which it can be recognised and not rebuilt."""

import math
from functools import lru_cache
from typing import Any

import numpy as np

MAX_SIZE = 10_000
CLOSE, CLOSE_TO_SLOPE = 2e-7, 1e-5  # relative: to a value that was worked out, and to one that was measured

Fingerprint = tuple[int, float]  # its size, and its sum with irregular weights


@lru_cache(256)
def weights(size: int) -> np.ndarray[Any, Any]:
    return 1.25 + np.sin(1.0 + 2.4 * np.arange(size) ** 1.5) / 2


_FIRST_WEIGHT = float(weights(1)[0])


def fingerprint(value: Any) -> Fingerprint | None:
    """None for what is no array or float. A sum of 0 is no evidence of anything."""
    if isinstance(value, float):
        size, total = 1, float(value) * _FIRST_WEIGHT
    elif (array := _array_in(value)) is not None and array.dtype.kind in "fb" and 0 < array.size <= MAX_SIZE:
        size, total = array.size, float(weights(array.size).dot(array.ravel()))
    else:
        return None
    return (size, total if abs(total) > 1e-11 else 0.0) if math.isfinite(total) else None


def _array_in(value: Any) -> np.ndarray[Any, Any] | None:
    if type(value) is np.ndarray:
        return value
    if hasattr(type(value), "detach"):  # torch's
        return np.asarray(value.detach().numpy())
    return np.asarray(value) if hasattr(type(value), "__dlpack__") else None  # JAX's, or a subclass of numpy's


def is_same(a: Fingerprint, b: Fingerprint | None, within: float = CLOSE) -> bool:
    return b is not None and a[0] == b[0] and abs(a[1] - b[1]) <= within * abs(b[1])
