"""A Grid as heat maps: the student's array and the right one on one scale of colour, and their difference."""

import math
from typing import NamedTuple

from grader.model.report import Grid, Number

SHADES = 4  # on each side of zero

Rows = tuple[tuple[Number, ...], ...]


class HeatMap(NamedTuple):
    title: str
    shape: tuple[int, ...]
    axes: tuple[str, str]
    labels: list[str]  # of the rows
    rows: list[list[tuple[str, str, bool]]]  # a cell's number, its shade's class, and whether it is wrong
    cropped: bool


def heat_maps(grid: Grid) -> list[HeatMap]:
    pairs = [
        list(zip(*rows, strict=True)) for rows in zip(grid.yours, grid.expected, grid.wrong, strict=False) if grid.wrong
    ]
    differing = [(yours, right) for row in pairs for yours, right, wrong in row if wrong]
    digits = next((n for n in range(3, 9) if all(_number(a, n) != _number(b, n) for a, b in differing)), 3)

    def heat_map(title: str, shape: tuple[int, ...], rows: Rows, scale: float, digits: int, marked: bool) -> HeatMap:
        cells = [
            [(_number(x, digits), _shade(x, scale), marked and grid.wrong[i][j]) for j, x in enumerate(row)]
            for i, row in enumerate(rows)
        ]
        # What the axes of a misshapen array count is anyone's guess.
        axes = grid.axes if shape == grid.expected_shape else ("", "")
        labels = [_index(grid.origin[0] + i, shape) for i in range(len(rows))]
        return HeatMap(title, shape, axes, labels, cells, sum(map(len, rows)) < math.prod(shape))

    scale = _largest(grid.yours + grid.expected)
    maps = [
        heat_map("Yours", grid.yours_shape, grid.yours, scale, digits, bool(pairs)),
        heat_map("Expected", grid.expected_shape, grid.expected, scale, digits, False),
    ]
    if pairs:
        gaps = tuple(tuple(_gap(*cell) for cell in row) for row in pairs)
        maps.append(heat_map("Yours − expected", grid.expected_shape, gaps, _largest(gaps), 3, True))
    return maps


def _index(row: int, shape: tuple[int, ...]) -> str:
    """A row of the folded array, as the student would index it: row 3 of a (2, 2, 5) is "1, 1"."""
    inner: list[int] = []
    for size in reversed(shape[1:-1]):
        row, position = divmod(row, size)
        inner.insert(0, position)
    return ", ".join(map(str, [row, *inner]))


def _gap(yours: Number, right: Number, wrong: bool) -> Number:
    if not wrong:
        return 0.0  # rounding is not worth a student's attention
    return None if yours is None or right is None or math.isinf(yours - right) else yours - right


def _largest(rows: Rows) -> float:
    return max((abs(x) for row in rows for x in row if x), default=1.0)


def _shade(x: Number, scale: float) -> str:
    return f"{'p' if x > 0 else 'n'}{max(math.ceil(abs(x) / scale * SHADES), 1)}" if x else ""


def _number(x: Number, digits: int) -> str:
    if x is None:
        return "NaN/∞"
    return f"{x:.0f}" if 10**digits <= abs(x) < 1e6 else f"{x + 0:.{digits}g}"
