from typing import Any


def unbroadcast(dout: Any, shape: tuple[int, ...]) -> Any:
    if not shape:
        return float(dout.sum())
    while dout.ndim > len(shape):
        dout = dout.sum(0)
    for axis in range(dout.ndim):
        if dout.shape[axis] != shape[axis]:
            dout = dout.sum(axis, keepdims=True)
    return dout
