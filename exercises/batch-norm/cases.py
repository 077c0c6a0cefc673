from collections.abc import Iterator
from typing import Any


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    def inputs(size: Any) -> dict[str, Any]:
        return {
            "x": size.array("N", "D"),
            "gamma": size.array("D"),
            "beta": size.array("D"),
            "eps": float(draw.rng.choice([0.25, 0.5])),  # large, so that a misplaced eps cannot hide
        }

    for size in draw.sizes("N", "D"):
        yield {"size": size, "inputs": inputs(size)}
    # The forward pass alone, so that it can be checked before the backward pass is written.
    for size in draw.few_sizes("N", "D"):
        yield {"size": size, "inputs": inputs(size), "call": "forward", "outputs": ["out"]}
