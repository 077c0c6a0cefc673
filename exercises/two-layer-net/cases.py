from collections.abc import Iterator
from typing import Any


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    def forward(W1: Any, b1: Any, W2: Any, b2: Any, x: Any, y: Any, reg: float) -> Any:
        return draw.solution.forward({"W1": W1, "b1": b1, "W2": W2, "b2": b2}, x, y, reg)

    for _ in range(2):
        for size in draw.sizes("N", "D", "H", "C"):
            if size["C"] == 1:
                continue
            inputs = {
                "W1": size.array("D", "H"),
                "b1": size.array("H"),  # never zero, which would hide some mistakes
                "W2": size.array("H", "C"),
                "b2": size.array("C"),
                "x": size.array("N", "D"),
                "y": draw.rng.integers(size["C"], size=size["N"]),
                "reg": float(draw.rng.choice([0.25, 0.75, 1.5])),  # large, so that its term cannot hide
            }
            # Modest scores: a softmax without the shift, or a log with a small guard, is right too.
            for name in ("W1", "W2", "b2"):
                inputs[name] /= 4 if size.round else 2
            if size.round and size["H"] > 1:  # in the first row one unit is off and one is on, so the ReLU matters
                inputs["b1"][:2] = [-0.5, 1.5] - inputs["x"][0] @ inputs["W1"][:, :2]
            hidden = inputs["x"] @ inputs["W1"] + inputs["b1"]
            while abs(hidden.clip(0) @ inputs["W2"]).max() > 2:
                inputs["W2"] /= 2
            yield {"size": size, "inputs": inputs, "forward": forward}
