from typing import Any

import numpy as np


def conv2d_backward(dout: Any, x: Any, w: Any, b: Any, stride: int, pad: int) -> Any:
    dx, dw, db = np.zeros(x.shape), np.zeros(w.shape), np.zeros(b.shape)
    for n, f, i, j in np.ndindex(dout.shape):
        db[f] += dout[n, f, i, j]
        for c, u, v in np.ndindex(w.shape[1:]):
            row, column = i * stride + u - pad, j * stride + v - pad
            if 0 <= row < x.shape[2] and 0 <= column < x.shape[3]:
                dx[n, c, row, column] += dout[n, f, i, j] * w[f, c, u, v]
                dw[f, c, u, v] += dout[n, f, i, j] * x[n, c, row, column]
    return dx, dw, db
