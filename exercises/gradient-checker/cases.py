from collections.abc import Iterator
from typing import Any

import numpy as np

# For each check: what its cases are, and the settings of driver.py's loss for them.
FAMILIES: list[tuple[str, str, dict[str, float]]] = [
    ("ordinary", "a gentle loss", {}),
    ("step-size", "a loss that curves sharply", {"frequency": 12.0}),
    ("step-size", "a loss that is large beside its slopes", {"offset": 100.0}),
    ("relative-error", "a tiny loss", {"scale": 1e-7}),
    ("relative-error", "a huge loss", {"scale": 1e9}),
    ("randomness", "a loss with dropout", {"dropout": 0.5}),
]
RIGHT, SWAPPED = "is right", "has two elements swapped"  # a swap leaves the sum and the norm as they were
FACTORS = {RIGHT: 1.0, "is 5% too large in one element": 1.05, "is 5% too small in one element": 0.95}


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    rng = draw.rng
    for check, label, settings in FAMILIES:
        count = 10 if check in ("step-size", "relative-error") else 20
        wrong = [claim for claim in FACTORS if claim != RIGHT] + [SWAPPED] * (check == "ordinary")
        claims = [RIGHT] * (count // 2 - 1) + [wrong[i % len(wrong)] for i in range(count // 2)]
        # Each check mixes right and wrong claims in a secret order, so guessing earns nothing.
        for i, claim in enumerate([RIGHT, *map(str, rng.permutation(claims))]):
            shape = (2,) if i < 4 else (2, 3) if i % 2 else (4,)
            frequency, scale = settings.get("frequency", 1.0), settings.get("scale", 1.0)
            x = (rng.uniform(-0.9, 0.9, shape) / frequency).round(3)  # so that no slope is near 0
            signs = rng.permutation(np.resize([-1, 1], x.size)).reshape(shape)
            weights = (rng.uniform(1, 2, shape) * signs).round(2)
            claimed = scale * weights * frequency * np.cos(frequency * x)
            if claim == SWAPPED:
                ends = [claimed.argmin(), claimed.argmax()]
                claimed.flat[ends] = claimed.flat[ends[::-1]]
            else:
                claimed.flat[rng.integers(x.size)] *= FACTORS[claim]
            yield {
                "check": check,
                "label": f"{label}, and a claim that {claim}",
                "outputs": ["verdict"],
                "inputs": {"x": x, "claimed": claimed, "weights": weights, **settings},
                "expect": {"verdict": {"value": claim == RIGHT}},
            }
