from typing import Any

import numpy as np


def dropout_forward(x: Any, p: float, training: bool, rng: np.random.Generator) -> Any:
    if not training:
        return x, None
    out, dropped = x / (1 - p), [index for index in np.ndindex(x.shape) if rng.uniform() < p]
    for index in dropped:
        out[index] = 0
    return out, {"dropped": dropped, "p": p}


def dropout_backward(dout: Any, cache: Any) -> Any:
    if cache is None:
        return dout
    dx = dout / (1 - cache["p"])
    for index in cache["dropped"]:
        dx[index] = 0
    return dx
