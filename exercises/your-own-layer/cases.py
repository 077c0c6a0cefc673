import inspect
from collections.abc import Iterator
from typing import Any

AXES = {"x": "ND", "W": "DH", "b": "H", "V": "HH", "g": "H"}
SCALES = {"x": 1, "W": 0.5, "b": 0.5, "V": 0.5, "g": 1}  # powers of two, which stay exact in float32


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    names = inspect.signature(draw.solution.layer_forward).parameters
    for size in (
        draw.size("all sizes equal", round=True, N=2, D=2, H=2),
        draw.size("all sizes different", N=2, D=4, H=3),
        draw.size("all sizes equal", N=3, D=3, H=3),
        draw.size("all sizes different", N=4, D=2, H=3),
    ):
        inputs = {name: size.array(*AXES[name]) for name in names}
        for name, value in inputs.items():
            value *= 0.25 if size.round else SCALES[name]  # so that no activation saturates
        yield {"size": size, "inputs": inputs}
