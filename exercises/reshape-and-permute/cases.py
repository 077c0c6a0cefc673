from collections.abc import Iterator
from typing import Any

# For each function: the shape of x, and its other argument.
CALLS: dict[str, list[tuple[tuple[int, ...], dict[str, Any]]]] = {
    "reshape": [
        ((2, 2), {"shape": (4,)}),
        ((2, 3), {"shape": (3, 2)}),
        ((6,), {"shape": (2, 3)}),
        ((3, 1, 2), {"shape": (6, 1)}),
        ((2, 3, 4), {"shape": (2, -1)}),
    ],
    "permute": [
        ((2, 2), {"axes": (1, 0)}),
        ((2, 3), {"axes": (1, 0)}),
        ((2, 2), {"axes": (0, 1)}),
        ((2, 2, 2), {"axes": (1, 2, 0)}),
        ((2, 2, 2), {"axes": (0, 2, 1)}),
        ((2, 3, 4), {"axes": (2, 0, 1)}),
        ((2, 2, 2, 2), {"axes": (2, 0, 3, 1)}),
        ((3, 1, 4, 2), {"axes": (0, 2, 3, 1)}),
    ],
    "split_heads": [
        ((2, 4), {"heads": 2}),
        ((3, 2), {"heads": 1}),
        ((4, 6), {"heads": 2}),
        ((2, 12), {"heads": 3}),
    ],
}


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    for name, calls in CALLS.items():
        for i, (shape, argument) in enumerate(calls):
            size = draw.size(name, round=i < len(calls) / 2, **dict(zip("ABCD", shape, strict=False)))
            yield {
                "size": size,
                "check": name.replace("_", "-"),
                "call": f"{name}_backward",
                "forward": name,
                "inputs": {"x": size.array(*size.sizes), **argument},
                "outputs": ["dx"],
            }
