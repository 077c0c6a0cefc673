from collections.abc import Iterator
from typing import Any


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    for _ in range(2):
        for size in draw.sizes("N", "D", "H", "C"):
            if size["C"] == 1:
                continue
            params = {
                "W1": size.array("D", "H"),
                "b1": size.array("H"),  # never zero, which would hide some mistakes
                "W2": size.array("H", "C"),
                "b2": size.array("C"),
            }
            x, y = size.array("N", "D"), draw.rng.integers(size["C"], size=size["N"])
            reg = float(draw.rng.choice([0.25, 0.75, 1.5]))  # large, so that its term cannot hide
            # Modest scores: a softmax without the shift, or a log with a small guard, is right too.
            for name in ("W1", "W2", "b2"):
                params[name] /= 4 if size.round else 2
            if size.round and size["H"] > 1:  # in the first row one unit is off and one is on, so the ReLU matters
                params["b1"][:2] = [-0.5, 1.5] - x[0] @ params["W1"][:, :2]
            hidden = x @ params["W1"] + params["b1"]
            while abs(hidden.clip(0) @ params["W2"]).max() > 2:
                params["W2"] /= 2
            yield {"size": size, "inputs": {"params": params, "x": x, "y": y, "reg": reg}}
