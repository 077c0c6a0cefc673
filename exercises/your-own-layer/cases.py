import inspect
from collections.abc import Iterator
from typing import Any

AXES = {"x": "ND", "W": "DH", "b": "H", "V": "HH", "g": "H"}
# Powers of two stay exact in float32. Gentle ones saturate no activation, and large ones reach where it curves.
GENTLE = {"x": 1, "W": 0.5, "b": 0.5, "V": 0.5, "g": 1}
LARGE = GENTLE | {"W": 1, "V": 2, "g": 2}


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    names = inspect.signature(draw.solution.layer_forward).parameters
    for size, scales in (
        (draw.size("all sizes equal", round=True, N=2, D=2, H=2), dict.fromkeys(AXES, 0.25)),
        (draw.size("all sizes different", N=2, D=4, H=3), GENTLE),
        (draw.size("large weights", N=3, D=3, H=3), LARGE),
        (draw.size("all sizes different", N=4, D=2, H=3), GENTLE),
    ):
        inputs = {name: size.array(*AXES[name]) for name in names}
        for name, value in inputs.items():
            value *= scales[name]
        yield {"size": size, "inputs": inputs}
