import numpy as np


def max_pool(x, size, stride):
    """The forward pass, for you to read. x is (N, C, H, W)."""
    N, C, H, W = x.shape
    out = np.zeros((N, C, (H - size) // stride + 1, (W - size) // stride + 1))
    for n, c, i, j in np.ndindex(out.shape):
        top, left = i * stride, j * stride
        out[n, c, i, j] = x[n, c, top : top + size, left : left + size].max()
    return out


def max_pool_backward(dout, x, size, stride):
    """Return dx. dout has the shape of the output."""
    # TODO: visit the same windows, and hand each output's gradient to the pixel that won.
    raise NotImplementedError
