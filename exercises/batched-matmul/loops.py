from typing import Any

import numpy as np


def source(index: tuple[int, ...], array: Any) -> tuple[int, ...]:
    """Which of this array's matrices was used at this place in the batch."""
    batch = array.shape[:-2]
    return tuple(i % length for i, length in zip(index[len(index) - len(batch) :], batch, strict=True))


def matmul_backward(dout: Any, a: Any, b: Any) -> Any:
    da, db = np.zeros(a.shape), np.zeros(b.shape)
    for index in np.ndindex(dout.shape[:-2]):
        i, j = source(index, a), source(index, b)
        da[i] += dout[index].dot(b[j].T)
        db[j] += a[i].T.dot(dout[index])
    return da, db
