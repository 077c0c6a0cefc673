from collections.abc import Iterator
from typing import Any

FORWARDS = {
    "sum": lambda x, axis: x.sum(axis),
    "mean": lambda x, axis: x.mean(axis),
    "max": lambda x, axis: x.max(axis),
    "ties": lambda x, axis: x.max(axis),
}
# Equal sizes come first: there a misplaced axis gives wrong numbers, not an error.
SHAPES = [((2, 2), 1), ((2, 2), 0), ((2, 3), 1), ((2, 3), 0), ((2, 3), None), ((4,), 0), ((1, 3), 1), ((3, 1), 1)]
SHAPES += [((2, 2, 2), 1), ((2, 2, 2), -1), ((2, 3, 4), -2), ((4, 2, 3), 2), ((3, 2, 2), 0), ((2, 2, 3), None)]


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    for check, forward in FORWARDS.items():
        tied = check == "ties"
        for shape, axis in SHAPES[:: 2 if tied else 1]:
            size = draw.size(round=len(shape) < 3, **dict(zip("ABC", shape, strict=False)))
            x = size.array(*size.sizes)
            if not size.round:  # no near ties, and some groups that are negative throughout
                x.flat = (draw.rng.permutation(x.size) - 0.75 * x.size) / 4
            what = "x joined to a copy of itself (the copies' gradients are added)" if tied else f"np.{check}"
            yield {
                "size": size,
                "label": f"{what}, shape {shape}, axis {axis}",
                "check": check,
                "stage": check,
                "needs": ["max"] if tied else [],
                "call": check if tied else f"{check}_backward",
                "forward": forward,
                "inputs": {"x": x, "axis": axis},
                "outputs": ["dx"],
            }
