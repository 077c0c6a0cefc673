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
ONE_TIE = "your function gets the tie [[x, x], [x, x]], with size and stride doubled, and its four gradients are added"
FIRST = "separate-windows"


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    def case(check: str, shape: tuple[int, ...], size: int, stride: int, negative: float = 0.75) -> dict[str, Any]:
        count = int(np.prod(shape))
        # All different, so that there is no kink. Most are negative, so that some windows are so throughout.
        x = (draw.rng.permutation(count) - negative * count).reshape(shape)
        if stride < size:
            x[0, 0, 1, 1] = count  # a pixel that wins more than one window
        return {
            "label": ENLARGED if check == "ties" else check.replace("-", " "),
            "size": draw.size(round=True),
            "check": check,
            "stage": check,
            "needs": [] if check == FIRST else [FIRST],
            "call": "ties" if check == "ties" else "run",
            "inputs": {"x": x, "size": size, "stride": stride},
            "outputs": ["dx"],
        }

    for check, layers in LAYERS.items():
        if check == "ties":
            yield case(check, (1, 1, 1, 1), 1, 1) | {"label": ONE_TIE}
        yield from (case(check, *layer) for layer in layers)
    # The stride differs from the size the other way. It tests the same lines, so it shares that check.
    yield case("overlapping-windows", (1, 2, 5, 5), 2, 3) | {"label": "pixels between the windows"}
    yield case(FIRST, (1, 1, 2, 2), 2, 2, negative=1.0)  # under every seed, one window is negative throughout

    # One square image with no negative pixel. A slip with channels, sides or signs then costs only the first check.
    yield case(FIRST, (1, 1, 4, 4), 2, 2, negative=0.0) | {"stage": "plain"}
    yield case("overlapping-windows", (1, 1, 4, 4), 2, 1, negative=0.0) | {"needs": ["plain"]}
    yield case("ties", (1, 1, 4, 4), 2, 2, negative=0.0) | {"needs": ["plain"]}
