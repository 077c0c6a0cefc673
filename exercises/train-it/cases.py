from collections.abc import Iterator
from typing import Any

import numpy as np

AXES = {"W2": "HC", "b2": "C", "W1": "DH", "b1": "H"}
CHANGES = [f"change in {name}" for name in AXES]
# Each check, its number of steps, what it looks at, and the checks that must pass first.
CHECKS = [
    ("one-step", 1, CHANGES, []),
    ("several-steps", 3, CHANGES, ["one-step"]),
    ("losses", 2, ["losses"], ["one-step"]),
]
CURVE = "loss while training"
ATTEMPTS = 100


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    def case(check: str, steps: int, outputs: list[str], size: Any, is_plain: bool = False) -> dict[str, Any]:
        return {
            "size": size,
            "check": check,
            "stage": check,
            "inputs": small(draw, size, steps, is_plain),
            "outputs": outputs,
            "expect": {name: {"tolerance": 1e-4} for name in outputs},  # rounding adds up over the steps
        }

    for check, steps, outputs, needs in CHECKS:
        for N, D, H, C in ((2, 2, 2, 2), (4, 2, 5, 3), (3, 3, 3, 3), (5, 4, 6, 2)):
            yield case(check, steps, outputs, draw.size("a small network", N=N, D=D, H=H, C=C)) | {"needs": needs}
    inputs = spirals(draw)
    yield {
        "label": "three spirals",
        "check": "spirals",
        "inputs": inputs,
        "outputs": [*AXES, CURVE],
        "measured": ["final loss"],
        "expect": {CURVE: {"shown": True}, "final loss": {"below": 0.25}},
    }
    # A slip with the ReLU or the penalty cannot show here, so it leaves the loop its points.
    for check, steps, outputs, needs in CHECKS:
        size = draw.size("no penalty, and every unit on", N=3, D=2, H=4, C=3)
        yield case(check, steps, outputs, size, is_plain=True) | ({"needs": ["plain"]} if needs else {"stage": "plain"})


def small(draw: Any, size: Any, steps: int, is_plain: bool) -> dict[str, Any]:
    """Redrawn until no unit is near its kink and no change is near 0, where rounding would decide."""
    reg = 0.0 if is_plain else 0.25
    for _ in range(ATTEMPTS):
        params = {name: size.array(*axes) / 2 for name, axes in AXES.items()}
        params["b1"] += 2 * is_plain
        x, y = size.array("N", "D"), draw.rng.integers(size["C"], size=size["N"])
        path = [draw.solution.train(params, x, y, reg, 0.3, count)[0] for count in range(steps + 1)]
        hidden = np.array([x @ at["W1"] + at["b1"] for at in path])
        smooth = (hidden if is_plain else np.abs(hidden)).min() > 1e-3
        if smooth and all(np.abs(path[-1][name] - params[name]).max() > 0.01 for name in AXES):
            return {"steps": steps, "rate": 0.3, "reg": reg, "x": x, "y": y} | params
    raise ValueError("every draw lies near a kink, or hardly moves")


def spirals(draw: Any) -> dict[str, Any]:
    """Redrawn until right gradients end far below the bound, so that no rounding can carry them over it."""
    y = np.arange(45) % 3
    for _ in range(ATTEMPTS):
        radius = draw.rng.uniform(0.3, 2, len(y))
        angle = 2 * np.pi * y / 3 + 2 * radius + draw.rng.uniform(0, 2 * np.pi)
        x = np.stack([radius * np.cos(angle), radius * np.sin(angle)], axis=1)
        params = draw.solution.initial_params(2, 16, 3, seed=draw.rng.integers(2**32))
        if max(draw.solution.train(params, x, y, 0.0, 0.5, 300)[1][-30:]) < 0.12:
            return {"steps": 300, "rate": 0.5, "reg": 0.0, "x": x, "y": y, **params}
    raise ValueError("the solution does not learn the spirals")
