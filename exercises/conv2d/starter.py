import numpy as np


def conv2d(x, w, b, stride, pad):
    """The forward pass, for you to read. x is (N, C, H, W), w is (F, C, KH, KW) and b is (F,)."""
    F, _, KH, KW = w.shape
    padded = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)])
    rows = (padded.shape[2] - KH) // stride + 1
    columns = (padded.shape[3] - KW) // stride + 1
    out = np.zeros((len(x), F, rows, columns))
    for n, f, i, j in np.ndindex(out.shape):
        top, left = i * stride, j * stride
        out[n, f, i, j] = np.sum(padded[n, :, top : top + KH, left : left + KW] * w[f]) + b[f]
    return out


def conv2d_backward(dout, x, w, b, stride, pad):
    """Return (dx, dw, db). dout has the shape of the output."""
    # TODO: visit the same windows, and hand each output's gradient to everything that went into it.
    raise NotImplementedError
