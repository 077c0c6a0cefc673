from typing import Any

import numpy as np


def max_pool_backward(dout: Any, x: Any, size: int, stride: int) -> Any:
    dx = np.zeros(x.shape)
    for n, c, i, j in np.ndindex(dout.shape):
        pixels = [(n, c, i * stride + u, j * stride + v) for u in range(size) for v in range(size)]
        dx[max(reversed(pixels), key=x.__getitem__)] += dout[n, c, i, j]  # the last winner takes it all
    return dx
