"""The verdicts of `check_gradient` on every family."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from benchmarks.gradcheck.families import RIGHT, WRONG, Family
from grader import check_gradient


def verdicts(seeds: Sequence[int]) -> dict[str, dict[str, Counter[str]]]:
    """By what the verdict should be, and then by family."""
    return {
        truth: {name: Counter(_verdict(family, seed) for seed in seeds) for name, family in families.items()}
        for truth, families in (("right", RIGHT), ("wrong", WRONG))
    }


def _verdict(family: Family, seed: int) -> str:
    layer, draw = family
    return check_gradient(layer.forward, layer.backward, *draw(np.random.default_rng([seed, 1])), seed=seed).verdict
