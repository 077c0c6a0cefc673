"""Layers that slide a window over images (N, C, H, W). Windows may overlap, so their gradients are added."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]


def window(i: int, j: int, height: int, width: int, stride: int) -> tuple[slice, ...]:
    """The index of the pixels that output (i, j) sees, in every image and channel."""
    top, left = i * stride, j * stride
    return np.s_[:, :, top : top + height, left : left + width]


def zero_padded(x: Array, pad: int) -> Array:
    N, C, H, W = x.shape
    padded = np.zeros((N, C, H + 2 * pad, W + 2 * pad))
    padded[:, :, pad : pad + H, pad : pad + W] = x
    return padded


def conv2d(x: Array, w: Array, b: Array, stride: int, pad: int) -> Array:
    """x (N, C, H, W), filters w (F, C, KH, KW), b (F,) → (N, F, rows, columns)."""
    padded, (F, _, KH, KW) = zero_padded(x, pad), w.shape
    N, _, H, W = padded.shape
    out = np.zeros((N, F, (H - KH) // stride + 1, (W - KW) // stride + 1))
    for i, j in np.ndindex(out.shape[2:]):
        out[:, :, i, j] = np.einsum("nchw,fchw->nf", padded[window(i, j, KH, KW, stride)], w) + b
    return out


def conv2d_backward(dout: Array, x: Array, w: Array, b: Array, stride: int, pad: int) -> tuple[Array, Array, Array]:
    padded, (H, W), (KH, KW) = zero_padded(x, pad), x.shape[2:], w.shape[2:]
    dpadded, dw = np.zeros_like(padded), np.zeros_like(w)
    for i, j in np.ndindex(dout.shape[2:]):  # at each position, this is a linear layer
        seen, signal = window(i, j, KH, KW, stride), dout[:, :, i, j]
        dpadded[seen] += np.einsum("nf,fchw->nchw", signal, w)
        dw += np.einsum("nf,nchw->fchw", signal, padded[seen])
    dx = dpadded[:, :, pad : pad + H, pad : pad + W]  # the border is no part of x
    db = dout.sum(axis=(0, 2, 3))
    return dx, dw, db


def max_pool(x: Array, size: int, stride: int) -> Array:
    """The largest pixel of each size × size window, in each channel."""
    N, C, H, W = x.shape
    out = np.zeros((N, C, (H - size) // stride + 1, (W - size) // stride + 1))
    for i, j in np.ndindex(out.shape[2:]):
        out[:, :, i, j] = x[window(i, j, size, size, stride)].max(axis=(2, 3))
    return out


def max_pool_backward(dout: Array, x: Array, size: int, stride: int) -> Array:
    dx = np.zeros_like(x)
    for i, j in np.ndindex(dout.shape[2:]):
        seen = window(i, j, size, size, stride)
        winners = x[seen] == x[seen].max(axis=(2, 3), keepdims=True)
        share = winners / winners.sum(axis=(2, 3), keepdims=True)  # a tie splits the gradient
        dx[seen] += share * dout[:, :, i, j, None, None]
    return dx
