from collections.abc import Iterator
from typing import Any

import numpy as np

RESULTS = ["dQ", "dK", "dV"]


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    for size in (
        draw.size("no mask", round=True, T=2, S=2, D=2, E=2),
        draw.size("no mask, all sizes different", T=2, S=3, D=4, E=5),
        draw.size("no mask, all sizes equal", T=3, S=3, D=3, E=3),
        draw.size("one query", T=1, S=3, D=2, E=1),
        draw.size("no mask, more queries than keys", T=4, S=3, D=2, E=5),
    ):
        yield _case(size, masked=False)
    for size in (
        draw.size("a causal mask", round=True, T=2, S=2, D=2, E=2),
        draw.size("a causal mask", T=3, S=3, D=3, E=3),
        draw.size("a causal mask", T=4, S=4, D=3, E=2),
        draw.size("a key that no query sees", T=2, S=4, D=5, E=3),
    ):
        yield _case(size, masked=True) | {"check": "mask", "stage": "mask", "needs": ["general"]}

    # dV alone can earn `mask`, so that a slip in the softmax is not charged a second time.
    yield _case(draw.size("no mask", T=3, S=3, D=3, E=3), masked=False) | {"outputs": ["dV"], "stage": "values"}
    alone = {"outputs": ["dV"], "check": "mask", "stage": "mask", "needs": ["values"]}
    yield _case(draw.size("a causal mask", T=3, S=3, D=3, E=3), masked=True) | alone


def _case(size: Any, masked: bool) -> dict[str, Any]:
    Q, K, V = size.array("T", "D"), size.array("S", "D"), size.array("S", "E")
    Q /= 4 if size.round else 2  # so that no weight is all but 0 or 1
    mask = np.tri(size["T"], size["S"], dtype=bool) | (not masked)
    return {"size": size, "inputs": {"Q": Q, "K": K, "V": V, "mask": mask}, "returns": RESULTS, "outputs": RESULTS}
