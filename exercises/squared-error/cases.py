from collections.abc import Iterator
from typing import Any


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    def inputs(size: Any) -> dict[str, Any]:
        return {"pred": size.array(*size.sizes), "target": size.array(*size.sizes)}

    for size in (*draw.sizes("N", "D"), draw.size("a vector", N=5), draw.size("three axes", N=2, T=3, D=2)):
        yield {"size": size, "inputs": inputs(size)}
    # The forward pass alone, so that it can be checked before the backward pass is written.
    for size in draw.few_sizes("N", "D"):
        yield {"size": size, "inputs": inputs(size), "call": "forward", "outputs": ["loss"]}
