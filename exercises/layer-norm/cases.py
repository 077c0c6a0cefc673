from collections.abc import Iterator
from typing import Any


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    def inputs(size: Any) -> dict[str, Any]:
        eps = float(draw.rng.choice([0.25, 0.5]))  # large, so that a misplaced eps cannot hide
        return {"x": size.array(*size.sizes), "gamma": size.array("D"), "beta": size.array("D"), "eps": eps}

    sequences = [draw.size("a batch of sequences", round=N == T, N=N, T=T, D=D) for N, T, D in ((2, 2, 2), (2, 3, 4))]
    for size in (*draw.sizes("N", "D"), *sequences):
        yield {"size": size, "inputs": inputs(size)}
    # The forward pass alone, so that it can be checked before the backward pass is written.
    for size in (*draw.few_sizes("N", "D"), *sequences):
        yield {"size": size, "inputs": inputs(size), "call": "forward", "outputs": ["out"]}
