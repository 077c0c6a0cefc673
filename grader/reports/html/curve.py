"""Where a Curve's lines and ticks go."""

import math
from itertools import groupby
from typing import NamedTuple

from grader.model.report import Curve, Number

LEFT, RIGHT, TOP, BOTTOM = 62, 384, 12, 172  # of the plotting area, in a picture of 400 by 212
MAX_POINTS = 160


class Plot(NamedTuple):
    yours: str  # an SVG path
    expected: str
    x_ticks: list[tuple[int, str]]
    y_ticks: list[tuple[int, str]]
    logarithmic: bool
    summary: str


def plot(curve: Curve) -> Plot:
    known = [x for x in (*curve.yours, *curve.expected) if x is not None] or [0.0]
    logarithmic = min(known) > 0 and max(known) / min(known) > 50

    def level(x: float) -> float:
        return math.log10(x) if logarithmic else x / 2  # halved, so that the range cannot overflow

    low, high = level(min(known)), level(max(known))
    last = max(len(curve.yours), len(curve.expected), 2) - 1

    def across(step: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * step / last)

    def up(x: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * ((level(x) - low) / (high - low) if high > low else 0.5))

    def path(values: tuple[Number, ...]) -> str:
        pieces = groupby(_thinned(values), key=lambda point: point[1] is not None)
        lines = (" ".join(f"{across(i)},{up(x)}" for i, x in piece if x is not None) for _, piece in pieces)
        return "".join(f"M{line}h0" for line in lines if line)  # h0 makes a lone point a dot

    middle = 10 ** ((low + high) / 2) if logarithmic else low + high
    return Plot(
        path(curve.yours),
        path(curve.expected),
        [(across(step), str(step)) for step in sorted({0, last // 2, last})],
        [(up(x), f"{x:.3g}") for x in sorted({min(known), middle, max(known)} if high > low else {known[0]})],
        logarithmic,
        f"Yours {_trend(curve.yours)}. The expected curve {_trend(curve.expected)}.",
    )


def _thinned(values: tuple[Number, ...]) -> list[tuple[int, Number]]:
    """Keeps the lowest and highest point of each stretch. Keeping every nth point could hide an oscillation."""
    stretch = max(math.ceil(2 * len(values) / MAX_POINTS), 1)
    kept = {0, len(values) - 1} if values else set()
    for start in range(0, len(values), stretch):
        part = values[start : start + stretch]
        finite = [x for x in part if x is not None]
        extremes: list[Number] = [min(finite), max(finite)] if finite else []
        if None in part:
            extremes.append(None)
        kept.update(start + part.index(x) for x in extremes)
    return [(i, values[i]) for i in sorted(kept)]


def _trend(values: tuple[Number, ...]) -> str:
    if None in values:
        return f"becomes NaN or infinite at step {values.index(None)}"
    return f"goes from {values[0]:.3g} to {values[-1]:.3g}" if values else "is empty"
