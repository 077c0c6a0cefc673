from collections.abc import Iterator
from typing import Any


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    for name in ("relu", "tanh", "sigmoid", "silu"):
        for size in (
            draw.size("a vector", round=True, D=4),
            draw.size("a matrix", round=True, N=2, D=3),
            draw.size("a square matrix", N=4, D=4),
            draw.size("three axes", N=2, T=3, D=4),
        ):
            yield {
                "size": size,
                "check": name,
                "call": f"{name}_backward",
                "forward": name,
                "inputs": {"x": size.array(*size.sizes)},
                "outputs": ["dx"],
            }
