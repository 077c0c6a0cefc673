from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

# For each check: the shape of x, and the shape that it is broadcast to.
SHAPES = {
    "new-axes": [("B", "AB"), ("C", "ABC"), ("BC", "ABC"), ("", "AB"), ("AB", "AB")],
    "stretched-axes": [("A1", "AB"), ("1B", "AB"), ("A1C", "ABC"), ("1B1", "ABC"), ("A1", "A1")],
    "both": [("B1", "ABC"), ("1C", "ABC"), ("1", "AB"), ("1B1", "CABA"), ("B1", "1BC")],
}


def broadcast(x: Any, shape: tuple[int, ...]) -> Any:
    return np.broadcast_to(x, shape)


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    for check, pairs in SHAPES.items():
        for is_round, lengths in ((True, {"A": 2, "B": 2, "C": 2}), (False, {"A": 3, "B": 4, "C": 2})):
            for before, after in pairs:
                size = draw.size(round=is_round, **lengths)
                x = size.array(*(1 if axis == "1" else axis for axis in before))
                shape = tuple(lengths.get(axis, 1) for axis in after)
                yield {
                    "size": size,
                    "label": f"shape {x.shape} broadcast to {shape}",
                    "check": check,
                    "stage": check,
                    "needs": ["new-axes", "stretched-axes"] if check == "both" else [],
                    "forward": partial(broadcast, shape=shape),
                    "inputs": {"x": x},
                    "outputs": ["dx"],
                }
