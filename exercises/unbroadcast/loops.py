from typing import Any

import numpy as np


def unbroadcast(dout: Any, shape: tuple[int, ...]) -> Any:
    dx = np.zeros(shape)
    sources = np.broadcast_to(np.arange(dx.size).reshape(shape), dout.shape)
    for index in np.ndindex(dout.shape):
        dx.flat[sources[index]] += dout[index]
    return dx
