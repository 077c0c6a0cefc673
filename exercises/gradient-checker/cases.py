"""Each check mixes right and wrong claims in a secret order, so guessing earns nothing.

Whether a small error is noticed is the business of `every-element`. The other checks are earned on claims that
are far off, and their small errors count only once that one has passed.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

GENTLE = "a gentle loss"
# For each check: what its cases are, and the settings of driver.py's loss for them.
FAMILIES: list[tuple[str, str, dict[str, float]]] = [
    ("ordinary", GENTLE, {}),
    ("step-size", "a loss that curves sharply", {"frequency": 12.0}),
    ("step-size", "a loss that is large beside its slopes", {"offset": 100.0}),
    ("relative-error", "a tiny loss", {"scale": 1e-7}),
    ("relative-error", "a huge loss", {"scale": 1e9}),
    ("randomness", "a loss with dropout", {"dropout": 0.5}),
]
RIGHT, FAR_OFF = "is right", "is far off in every element"
SWAPPED = "has two elements swapped"  # a swap leaves the sum and the norm as they were
FACTORS = {"is 5% too large in one element": 1.05, "is 5% too small in one element": 0.95}
LARGE = (3, 4, 5)


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    rng = draw.rng

    def mixed(wrong: list[str]) -> list[str]:
        return [RIGHT, *map(str, rng.permutation([RIGHT] * (len(wrong) - 1) + wrong))]

    for check, label, settings in FAMILIES:
        counts: dict[str, Any] = {"check": check, "stage": check}
        for i, claim in enumerate(mixed([FAR_OFF] * (5 if check in ("step-size", "relative-error") else 10))):
            yield _case(rng, label, settings, claim, (2,) if i < 4 else (4,)) | counts
        for claim in mixed([*FACTORS]) if settings else ():
            yield _case(rng, label, settings, claim, (2,)) | counts | {"needs": ["every-element"]}

    counts = {"check": "every-element", "stage": "every-element", "needs": ["ordinary"]}
    for shape in ((2,), (4,), (2, 3)):
        yield from (_case(rng, GENTLE, {}, claim, shape) | counts for claim in mixed([*FACTORS, SWAPPED]))
    # Errors in each layer and at each end, so that no part of an array can go unseen. -1 is for no error.
    for where in rng.permutation([0, 13, 26, 31, 44, 59, -1, -1]):
        claim = RIGHT if where < 0 else str(rng.choice(list(FACTORS)))
        yield _case(rng, GENTLE, {}, claim, LARGE, where) | counts


def _case(
    rng: Any, label: str, settings: dict[str, float], claim: str, shape: tuple[int, ...], where: int | None = None
) -> dict[str, Any]:
    frequency, scale = settings.get("frequency", 1.0), settings.get("scale", 1.0)
    x = (rng.uniform(-0.9, 0.9, shape) / frequency).round(3)  # so that no slope is near 0
    signs = rng.permutation(np.resize([-1, 1], x.size)).reshape(shape)
    weights = (rng.uniform(1, 2, shape) * signs).round(2)
    claimed = scale * weights * frequency * np.cos(frequency * x)
    if claim == FAR_OFF:
        weights *= -3  # the loss changes and the claim stays, so that its size does not give it away
    elif claim == SWAPPED:
        ends = [claimed.argmin(), claimed.argmax()]
        claimed.flat[ends] = claimed.flat[ends[::-1]]
    elif claim != RIGHT:
        claimed.flat[rng.integers(x.size) if where is None else where] *= FACTORS[claim]
    return {
        "label": f"{label}, and a claim that {claim}",
        "outputs": ["verdict"],
        "inputs": {"x": x, "claimed": claimed, "weights": weights, **settings},
        "expect": {"verdict": {"value": claim == RIGHT}},
    }
