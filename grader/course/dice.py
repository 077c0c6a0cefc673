"""The random choices that a variants.py makes. Never change a result: every student's problem depends on them."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from grader.model.variants import is_for_practice

T = TypeVar("T")


class Dice:
    """Rolls come from SHA-256, since `random` and numpy may draw differently in another version."""

    def __init__(self, exercise_id: str, number: int, level: str):
        self.number, self.level = number, level
        self._exercise_id, self._rolls, self._deals = exercise_id, 0, 0

    def choice(self, options: Sequence[T]) -> T:
        self._rolls += 1
        return options[_roll(f"{self._exercise_id}/{self.number}/{self._rolls}") % len(options)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.choice(range(len(left)))) for _ in range(len(left))]

    def distinct(self, options: Sequence[T]) -> T:
        """A choice that no other variant gets, until all the options are used up."""
        self._deals += 1
        order = _order(f"{self._exercise_id}/deal {self._deals}", len(options))
        return options[order[(self.number - 1) % len(options)]]

    def earlier(self) -> list["Dice"]:
        """Fresh dice for each earlier variant, so that this one can avoid repeating them. Empty for practice."""
        numbers = () if is_for_practice(self.number) else range(1, self.number)
        return [Dice(self._exercise_id, number, self.level) for number in numbers]


def _roll(name: str) -> int:
    return int.from_bytes(hashlib.sha256(name.encode()).digest())


@lru_cache(maxsize=32)
def _order(name: str, length: int) -> list[int]:
    return sorted(range(length), key=lambda position: _roll(f"{name}/{position}"))
