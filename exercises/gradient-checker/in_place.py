"""Nudges x itself and puts it back, and judges each element against its own size."""

from typing import Any


def gradient_is_right(loss: Any, x: Any, claimed: Any) -> bool:
    for i in range(x.size):
        before, values = x.flat[i], []
        for nudge in (1e-6, -1e-6):
            x.flat[i] = before + nudge
            values.append(loss(x, False))
        x.flat[i] = before
        slope = (values[0] - values[1]) / 2e-6
        if abs(slope - claimed.flat[i]) > 1e-3 * max(abs(slope), abs(claimed.flat[i])):
            return False
    return True
