"""What a cases.py is given to draw inputs with, and what it yields."""

from collections.abc import Iterable, Iterator
from types import ModuleType
from typing import Any

import numpy as np
from msgspec import Struct

from grader.values.arrays import Array


class Size:
    """One choice of sizes, and arrays of those sizes."""

    def __init__(self, rng: np.random.Generator, label: str, sizes: dict[str, int], is_round: bool = False):
        self.rng, self.label, self.sizes, self.round = rng, label, sizes, is_round
        self._drawn: list[tuple[Array, tuple[str, ...]]] = []

    def __getitem__(self, axis: str) -> int:
        return self.sizes[axis]

    def array(self, *axes: str | int) -> Array:
        """A random array.

        Small whole numbers in a round case; else exact in float32, so that casting crosses no kink.
        """
        shape = tuple(self.sizes[axis] if isinstance(axis, str) else axis for axis in axes)
        values = round_numbers(self.rng, shape) if self.round else self.rng.normal(size=shape)
        array = np.asarray(values, np.float32).astype(np.float64)
        self._drawn.append((array, tuple(axis if isinstance(axis, str) else "" for axis in axes)))
        return array

    def axes_of(self, value: object) -> tuple[str, ...]:
        return next((axes for array, axes in self._drawn if array is value), ())


class Drawer:
    """What `cases(draw)` is given."""

    def __init__(self, rng: np.random.Generator, solution: ModuleType, attempt: int = 0):
        self.rng, self.solution, self.attempt = rng, solution, attempt

    def size(self, label: str = "", round: bool = False, **lengths: int) -> Size:
        """One size of the author's own choosing."""
        return Size(self.rng, label, {axis: int(length) for axis, length in lengths.items()}, round)

    def sizes(self, *axes: str) -> Iterator[Size]:
        """The usual series of sizes, smallest first. Unequal sizes expose wrong shapes, and equal ones wrong values."""
        n = len(axes)
        yield self._along(axes, [2] * n, is_round=True)
        yield self._along(axes, range(2 + (n == 1), n + 3), is_round=True)
        for i in range(n):
            yield self._along(axes, [1 if j == i else j + 2 for j in range(n)], is_round=True)
        if n > 1:
            yield self._along(axes, [1] * n)
        yield self._along(axes, [3] * n)
        yield self._along(axes, [4] * n)
        yield self._along(axes, range(n + 1, 1, -1))
        for _ in range(2):
            yield self._along(axes, self.rng.permutation(np.arange(3, n + 5)))

    def few_sizes(self, *axes: str) -> Iterator[Size]:
        """Fewer and smaller, for arrays with many axes or for an exercise with several functions."""
        n = len(axes)
        yield self._along(axes, [2] * n, is_round=True)
        yield self._along(axes, range(2 + (n == 1), n + 3), is_round=True)
        yield self._along(axes, [1] + [2] * (n - 1))
        if n > 1:
            yield self._along(axes, [2] * (n - 1) + [1])
        yield self._along(axes, [3] * n)
        yield self._along(axes, range(n + 1, 1, -1))

    def _along(self, axes: tuple[str, ...], lengths: Iterable[int], is_round: bool = False) -> Size:
        sizes = dict(zip(axes, map(int, lengths), strict=False))
        ones = [axis for axis in axes if sizes[axis] == 1]
        if ones:
            label = f"{ones[0]} = 1" if len(ones) == 1 else "all sizes 1"
        elif len(axes) > 1:
            label = "all sizes equal" if len(set(sizes.values())) == 1 else "all sizes different"
        else:
            label = "random inputs"
        return Size(self.rng, label, sizes, is_round)


class Expectation(Struct, frozen=True, forbid_unknown_fields=True):
    """How one output is judged, if not by closeness to the solution's."""

    value: Any = None
    tolerance: float | None = None  # relative to the largest expected element
    below: float | None = None
    order: list[tuple[int | str, int | str]] | None = None
    shown: bool = False


class Draw(Struct, frozen=True, forbid_unknown_fields=True):
    """What `cases(draw)` yields, as a dict. docs/authoring.md explains each field."""

    inputs: dict[str, Any]
    size: Any = None
    label: str = ""
    check: str | None = None
    call: str | None = None
    outputs: list[str] | None = None
    returns: tuple[str, ...] = ()
    mode: str = ""
    forward: Any = None
    expect: dict[str, Expectation] = {}
    measured: tuple[str, ...] = ()
    stage: str = "general"
    needs: tuple[str, ...] = ()
    droppable: bool = False
    # For engines:
    program: str = ""
    spare: bool = False
    optional: tuple[str, ...] = ()
    may_raise: bool = False

    @property
    def thin(self) -> bool:
        """Whether some size is 1.

        Wrong formulas can come out right there, so the case can fail a check but not earn it.
        """
        return self.size is not None and 1 in self.size.sizes.values()


def round_numbers(rng: np.random.Generator, shape: tuple[int, ...]) -> Array:
    """Small whole numbers with as few repeats as possible, so that a misplaced element shows."""
    return np.resize(rng.permutation([1.0, 2.0, 3.0, 4.0, -1.0, -2.0, -3.0]), shape)
