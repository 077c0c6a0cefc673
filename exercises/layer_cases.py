"""The cases.py of a generated layer."""

import inspect
from collections.abc import Iterator
from typing import Any

CHECK: str | None = None  # the one check that all the gradients count towards, if they have none each
AXES = {"x": "ND", "W": "DH", "b": "H", "V": "HH", "g": "H"}
# Powers of two stay exact in float32. Gentle ones saturate no activation, and large ones reach where it curves.
GENTLE = {"x": 1, "W": 0.5, "b": 0.5, "V": 0.5, "g": 1}
LARGE = GENTLE | {"W": 1, "V": 2, "g": 2}
LARGEST = 20  # of any value on the way, so that a right answer's own use of exp cannot overflow


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    names = inspect.signature(draw.solution.values).parameters
    for size, scales in (
        (draw.size("all sizes equal", round=True, N=2, D=2, H=2), dict.fromkeys(AXES, 0.25)),
        (draw.size("all sizes different", N=2, D=4, H=3), GENTLE),
        (draw.size("large weights", N=3, D=3, H=3), LARGE),
        (draw.size("all sizes different", N=4, D=2, H=3), GENTLE),
    ):
        inputs = {name: size.array(*AXES[name]) for name in names}
        for name, array in inputs.items():
            array *= scales[name]
        while max(abs(each).max() for each in draw.solution.values(**inputs)) > LARGEST:
            for name in inputs.keys() - {"x"}:
                inputs[name] /= 2
        yield {"size": size, "inputs": inputs, "check": CHECK, "outputs": [f"d{name}" for name in names]}
