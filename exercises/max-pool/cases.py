from collections.abc import Iterator
from typing import Any

import numpy as np

# For each check: the shape of x, the size of a window and the stride.
LAYERS = {
    "separate-windows": [((1, 1, 2, 4), 2, 2), ((1, 2, 2, 2), 2, 2), ((2, 2, 4, 4), 2, 2), ((2, 1, 3, 7), 3, 3)],
    "overlapping-windows": [((1, 1, 2, 3), 2, 1), ((2, 3, 3, 3), 2, 1), ((1, 2, 5, 4), 3, 1), ((2, 1, 5, 3), 3, 2)],
    "ties": [((1, 1, 2, 2), 2, 2), ((1, 1, 2, 4), 2, 2), ((2, 2, 4, 2), 2, 2)],
}
ENLARGED = "x, size and stride enlarged twofold (the gradients of a pixel's four copies are added)"


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    for check, layers in LAYERS.items():
        for shape, size, stride in layers:
            count = int(np.prod(shape))
            # All different, so that there is no kink. Most are negative, so that some windows are so throughout.
            x = (draw.rng.permutation(count) - 0.75 * count).reshape(shape)
            if stride < size:
                x[0, 0, 1, 1] = count  # a pixel that wins more than one window
            yield {
                "label": ENLARGED if check == "ties" else check.replace("-", " "),
                "size": draw.size(round=True),
                "check": check,
                "stage": check,
                "needs": [] if check == "separate-windows" else ["separate-windows"],
                "call": "ties" if check == "ties" else "run",
                "inputs": {"x": x, "size": size, "stride": stride},
                "outputs": ["dx"],
            }
