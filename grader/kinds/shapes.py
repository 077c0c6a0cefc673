"""Drawing inputs from their description in YAML: sizes from tiny to large, for the exercise and each of its modes."""

import math
from collections.abc import Iterator
from itertools import count
from typing import Any

import numpy as np

from grader.course.inputs import Drawn, Fixed, Input, Items, OneOf, StepNumber, Table, arrays_in
from grader.course.recipe import Recipe
from grader.course.validation import described
from grader.kinds.draws import Drawer, Size
from grader.kinds.oracle import MAX_ELEMENTS

COMFORTABLE = 200  # numbers in a case: finite differences call a forward, loops and all, a dozen times for each
MANY_AXES = 5
ROUND_ATTEMPTS = 12  # after these, round numbers are given up: they may tie, or lie on a kink, every time


def draws(recipe: Recipe, drawer: Drawer) -> Iterator[dict[str, Any]]:
    spec = recipe.spec
    # These had only arrays and floats in format 1, and keep the cases that they had.
    is_plain = not recipe.assignment and spec.kind in ("backward", "output")
    for mode in ("", *spec.modes):
        roles = described(recipe, mode)
        everything = Table({name: each for table in roles.values() for name, each in table.entries.items()})
        axes = [axis for axis in _axes(everything) if axis not in spec.sizes]
        is_few = mode or (len(axes) >= MANY_AXES and not is_plain)
        for turn, size in enumerate(drawer.few_sizes(*axes) if is_few else drawer.sizes(*axes)):
            size.round &= drawer.attempt < ROUND_ATTEMPTS
            chosen = {axis: _in_turn(each, turn) for axis, each in spec.sizes.items()}
            size = _shrunk(drawer, size, everything, chosen, MAX_ELEMENTS if is_plain else COMFORTABLE)
            filler = _Filler(size, chosen, turn)
            inputs = {}
            for name, each in everything.entries.items():
                is_weight = name in roles["parameters"].entries or not isinstance(each, Drawn)
                inputs[name] = filler.fill(each, is_weight)
                if is_plain and type(spec.inputs.get(name)) is int and type(inputs[name]) is int:
                    inputs[name] = float(inputs[name])
            yield {"size": size, "inputs": inputs, "droppable": True} | _of_mode(recipe, mode)


def _of_mode(recipe: Recipe, name: str) -> dict[str, Any]:
    if not name:
        return {}
    mode = recipe.spec.modes[name]
    return {
        "mode": name,
        "label": name.replace("-", " "),
        "stage": name,
        "check": name if name in recipe.spec.points else None,
        "outputs": list(mode.outputs or mode.returns) or None,
        "returns": mode.returns,
    }


def _axes(described: Input) -> list[str]:
    lengths = (each for array in arrays_in(described) for each in (*array.shape, array.labels))
    return list(dict.fromkeys(each for each in lengths if isinstance(each, str)))


def _in_turn(options: Any, turn: int) -> Any:
    return options[turn % len(options)] if isinstance(options, list | tuple) else options


def _shrunk(drawer: Drawer, size: Size, described: Input, chosen: dict[str, int], most: int) -> Size:
    """The longest axes are shortened until the arrays hold few enough numbers."""

    def numbers(lengths: dict[str, int]) -> int:
        known: dict[Any, Any] = chosen | lengths
        return sum(math.prod(known.get(axis, axis) for axis in each.shape) for each in arrays_in(described))

    for longest in count(max(size.sizes.values(), default=0), -1):
        lengths = {axis: min(length, longest) for axis, length in size.sizes.items()}
        if longest <= 3 or numbers(lengths) <= most:
            break
    return size if lengths == size.sizes else drawer.size("several sizes", size.round, **lengths)


class _Filler:
    def __init__(self, size: Size, chosen: dict[str, int], turn: int):
        self.size, self.chosen, self.turn, self.lengths = size, chosen, turn, size.sizes | chosen

    def fill(self, described: Input, is_weight: bool) -> Any:
        match described:
            case Drawn():
                array = self._array(described, is_weight)
                return array if described.shape else array.item()
            case Fixed(value):
                return self._with_lengths(value)
            case OneOf(options):
                return self.fill(_in_turn(options, self.turn), is_weight)
            case Items(items, is_tuple):
                return (tuple if is_tuple else list)(self.fill(each, is_weight) for each in items)
            case Table(entries):
                return {name: self.fill(each, is_weight) for name, each in entries.items()}
            case StepNumber(first):
                return first

    def _array(self, drawn: Drawn, is_weight: bool) -> Any:
        size = self.size
        array = size.array(*(self.chosen.get(str(axis), axis) for axis in drawn.shape))
        if drawn.labels:
            return self._labels(self.lengths.get(str(drawn.labels), drawn.labels), array.shape)
        if drawn.one_hot:
            classes = np.moveaxis(array, drawn.shape.index(drawn.one_hot), -1)
            classes[...] = np.eye(classes.shape[-1])[self._labels(classes.shape[-1], classes.shape[:-1])]
        elif drawn.between:
            low, high = drawn.between
            share = (array + 4) / 9 if size.round else size.rng.uniform(0.05, 0.95, array.shape)
            array[...] = np.float32(low + (high - low) * (np.round(share * 8) / 8 if size.round else share))
        else:
            if drawn.positive:
                array[...] = np.abs(array) + (0 if size.round else 0.5)
            # Small weights, as in a real network: large ones would saturate it, and hide its mistakes.
            array *= drawn.scale or ((0.25 if size.round else 0.5) if is_weight else 1)
        return array

    def _labels(self, classes: Any, shape: tuple[int, ...]) -> Any:
        """Random class labels, with as many different values as fit."""
        return self.size.rng.permutation(np.resize(self.size.rng.permutation(classes), math.prod(shape))).reshape(shape)

    def _with_lengths(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._with_lengths(item) for item in value]
        if isinstance(value, dict):
            return {key: self._with_lengths(item) for key, item in value.items()}
        return self.lengths.get(value, value) if isinstance(value, str) else value
