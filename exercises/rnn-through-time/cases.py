from collections.abc import Iterator
from typing import Any

AXES = {"x": "TND", "h0": "NH", "Wx": "DH", "Wh": "HH", "b": "H"}


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    for size in (
        draw.size("two steps", round=True, T=2, N=2, D=2, H=2),
        draw.size("one step", T=1, N=2, D=3, H=2),
        draw.size("all sizes equal", T=3, N=3, D=3, H=3),
        draw.size("all sizes different", T=5, N=2, D=3, H=4),
        draw.size("one long sequence", T=8, N=1, D=1, H=2),
    ):
        inputs = {name: size.array(*axes) for name, axes in AXES.items()}
        for value in inputs.values():
            value /= 4 if size.round else 2  # so that no state saturates, and early steps still matter
        yield {"size": size, "inputs": inputs}
