"""Loops over the filter's elements, not the image's positions, and works in float32."""

from typing import Any

import numpy as np


def conv2d_backward(dout: Any, x: Any, w: Any, b: Any, stride: int, pad: int) -> Any:
    dout, x, w = (array.astype(np.float32) for array in (dout, x, w))
    padded = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)])
    dpadded, dw = np.zeros_like(padded), np.zeros_like(w)
    rows, columns = dout.shape[2:]
    for u, v in np.ndindex(w.shape[2:]):
        met = np.s_[:, :, u : u + rows * stride : stride, v : v + columns * stride : stride]
        dw[:, :, u, v] = np.tensordot(dout, padded[met], ([0, 2, 3], [0, 2, 3]))
        dpadded[met] += np.einsum("nfij,fc->ncij", dout, w[:, :, u, v])
    return dpadded[:, :, pad : -pad or None, pad : -pad or None], dw, np.einsum("nfij->f", dout)
