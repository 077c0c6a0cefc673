from collections.abc import Iterator
from typing import Any

import numpy as np


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    def inputs(size: Any) -> dict[str, Any]:
        """Modest scores, so that a guard inside a log does no harm, and exact in float32 even beside 1000."""
        scores = size.array("N", "C")
        scores[:] = scores / 4 if size.round else (scores.clip(-1.5, 1.5) * 64).round() / 64
        return {"scores": scores, "y": np.resize(draw.rng.permutation(size["C"]), size["N"])}

    for size in draw.sizes("N", "C"):
        if size["C"] > 1:
            yield {"size": size, "inputs": inputs(size), "outputs": ["loss", "dscores"]}

    extreme = {"outputs": ["loss", "dscores"], "expect": {"loss": {"tolerance": 1e-4}}}
    for offsets in ([1000, 0], [1000, 1000], [-1000, -1000], [900, -900, 0, 2000]):
        size = draw.size("scores far from 0", round=len(offsets) == 2, N=len(offsets), C=3)
        drawn = inputs(size)
        drawn["scores"][:] = (2 * drawn["scores"]).round() + np.array(offsets)[:, None]
        stage = {"check": "large-scores", "stage": "large-scores", "needs": ["general"]}
        yield {"size": size, "inputs": drawn, **stage, **extreme}
    for rows, classes in ((2, 2), (2, 3), (3, 4)):
        size = draw.size("a true class far behind another", round=rows == 2, N=rows, C=classes)
        drawn = inputs(size)
        drawn["scores"][0, drawn["y"][0]] = -800
        stage = {"check": "tiny-probabilities", "stage": "tiny-probabilities", "needs": ["general", "large-scores"]}
        yield {"size": size, "inputs": drawn, **stage, **extreme}
