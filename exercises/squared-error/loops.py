from typing import Any

import numpy as np


def squared_error(pred: Any, target: Any) -> Any:
    return sum((p - t) * (p - t) for p, t in zip(pred.flat, target.flat, strict=True)) / pred.size


def squared_error_backward(dout: float, pred: Any, target: Any) -> Any:
    dpred, dtarget = np.zeros(pred.shape), np.zeros(pred.shape)
    for i in np.ndindex(pred.shape):
        derror = 2 * (pred[i] - target[i]) * (dout / pred.size)
        dpred[i] += derror
        dtarget[i] -= derror
    return dpred, dtarget
