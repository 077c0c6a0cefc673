from collections.abc import Iterator
from typing import Any

import numpy as np

# For each check: what its cases are, and the settings of driver.py's loss for them.
FAMILIES: list[tuple[str, str, dict[str, float]]] = [
    ("ordinary", "a gentle loss", {}),
    ("step-size", "a loss that curves sharply", {"frequency": 12.0}),
    ("step-size", "a loss that is large beside its slopes", {"offset": 100.0}),
    ("relative-error", "a tiny loss", {"scale": 1e-6}),
    ("relative-error", "a huge loss", {"scale": 1e9}),
    ("randomness", "a loss with dropout", {"dropout": 0.5}),
]


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    rng = draw.rng
    for check, label, settings in FAMILIES:
        count = 10 if check in ("step-size", "relative-error") else 20
        # Each check mixes right and wrong claims in a secret order, so guessing earns nothing.
        for i, error in enumerate([0.0, *rng.permutation(np.resize([0.0, 0.01, 0.0, -0.01], count - 1))]):
            shape = (2,) if i < 4 else (2, 3) if i % 2 else (4,)
            frequency, scale = settings.get("frequency", 1.0), settings.get("scale", 1.0)
            x = (rng.uniform(-0.9, 0.9, shape) / frequency).round(3)  # so that no slope is near 0
            weights = (rng.uniform(1, 2, shape) * rng.choice([-1, 1], shape)).round(2)
            claimed = scale * weights * frequency * np.cos(frequency * x)
            claimed.flat[rng.integers(x.size)] *= 1 + error
            yield {
                "check": check,
                "label": f"{label}, and a claim that is {'1% off in one element' if error else 'right'}",
                "outputs": ["verdict"],
                "inputs": {"x": x, "claimed": claimed, "weights": weights, **settings},
                "expect": {"verdict": {"value": not error}},
            }
