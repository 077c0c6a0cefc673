from collections.abc import Iterator
from typing import Any

import numpy as np

AXES = {"W1": "DH", "b1": "H", "W2": "HH", "b2": "H", "W3": "HC", "b3": "C"}
CURVE = "loss while training"


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    def forward(W1: Any, b1: Any, W2: Any, b2: Any, W3: Any, b3: Any, x: Any, y: Any) -> Any:
        return draw.solution.forward({"W1": W1, "b1": b1, "W2": W2, "b2": b2, "W3": W3, "b3": b3}, x, y)

    for size in draw.few_sizes("N", "H", "D", "C"):
        inputs = {name: size.array(*axes) for name, axes in AXES.items()}
        for value in inputs.values():
            value /= 8 if size.round else 2  # so that no unit saturates
        y = draw.rng.integers(2, size=(size["N"], size["C"])).astype(float)
        yield {"size": size, "inputs": inputs | {"x": size.array("N", "D"), "y": y}, "forward": forward}

    yield {"call": "train", "inputs": wave(), "outputs": [CURVE], "expect": {CURVE: {"shown": True}}}


def wave() -> dict[str, Any]:
    """The same for every seed, since the curve is only shown. From this start, the starter's loss levels off early."""
    rng, sizes = np.random.default_rng(6), {"D": 1, "H": 4, "C": 1}
    params = {
        name: rng.normal(0, 0.1 if name == "W2" else 1, [sizes[axis] for axis in axes]) for name, axes in AXES.items()
    }
    x = np.linspace(-2, 2, 32)[:, None]
    return params | {"x": x, "y": 0.5 + 0.4 * np.sin(3 * x), "rate": 2.0, "steps": 240}
