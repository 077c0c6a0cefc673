"""Sorts the nodes by their longest path from the root, and returns an iterator."""

from collections.abc import Iterator
from typing import Any


def outputs_first(root: Any) -> Iterator[Any]:
    distance: dict[Any, int] = {}
    level, depth = {root}, 0
    while level:
        distance |= dict.fromkeys(level, depth)
        level, depth = {source for node in level for source in node.inputs}, depth + 1
    yield from sorted(distance, key=distance.__getitem__)
