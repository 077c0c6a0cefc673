from typing import Any

import numpy as np


def linear_backward(dout: Any, x: Any, W: Any, b: Any) -> Any:
    dx, dW, db = np.zeros(x.shape), np.zeros(W.shape), np.zeros(b.shape)
    for n, o in np.ndindex(dout.shape):
        db[o] += dout[n, o]
        for i in range(len(W)):
            dx[n, i] += dout[n, o] * W[i, o]
            dW[i, o] += dout[n, o] * x[n, i]
    return dx, dW, db
