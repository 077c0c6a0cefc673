from collections.abc import Iterator
from typing import Any


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    for size in draw.sizes("N", "D"):
        inputs = {
            "x": size.array("N", "D"),
            "gamma": size.array("D"),
            "beta": size.array("D"),
            "eps": float(draw.rng.choice([0.25, 0.5])),  # large, so that a misplaced eps cannot hide
        }
        yield {"size": size, "inputs": inputs}
