from collections.abc import Iterator
from typing import Any

import numpy as np


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    for size, masked in (
        (draw.size("no mask", round=True, T=2, S=2, D=2, E=2), False),
        (draw.size("a causal mask", round=True, T=2, S=2, D=2, E=2), True),
        (draw.size("no mask, all sizes different", T=2, S=3, D=4, E=5), False),
        (draw.size("a causal mask", T=3, S=3, D=3, E=3), True),
        (draw.size("a causal mask", T=4, S=4, D=3, E=2), True),
        (draw.size("a key that no query sees", T=2, S=4, D=5, E=3), True),
        (draw.size("one query", T=1, S=3, D=2, E=1), False),
        (draw.size("no mask, more queries than keys", T=4, S=3, D=2, E=5), False),
    ):
        Q, K, V = size.array("T", "D"), size.array("S", "D"), size.array("S", "E")
        Q /= 4 if size.round else 2  # so that no weight is all but 0 or 1
        mask = np.tri(size["T"], size["S"], dtype=bool) | (not masked)
        yield {"size": size, "inputs": {"Q": Q, "K": K, "V": V, "mask": mask}, "outputs": ["dQ", "dK", "dV"]}
