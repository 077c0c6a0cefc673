"""Operations that only move numbers. Each gradient goes back to the place that its number came from."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]


def reshape(x: Array, shape: tuple[int, ...]) -> Array:
    return x.reshape(shape)


def reshape_backward(dout: Array, x: Array, shape: tuple[int, ...]) -> Array:
    return dout.reshape(x.shape)


def permute(x: Array, axes: tuple[int, ...]) -> Array:
    """Axis i of the result is axis axes[i] of x."""
    return x.transpose(axes)


def permute_backward(dout: Array, x: Array, axes: tuple[int, ...]) -> Array:
    return dout.transpose(np.argsort(axes))  # where each axis of x ended up


def split_heads(x: Array, heads: int) -> Array:
    """x (T, heads·K) → (heads, T, K): each head gets K neighbouring columns."""
    return x.reshape(len(x), heads, -1).swapaxes(0, 1)


def split_heads_backward(dout: Array, x: Array, heads: int) -> Array:
    by_row = dout.swapaxes(0, 1)  # the last step is undone first
    return by_row.reshape(x.shape)


def embedding(table: Array, indices: NDArray[np.integer]) -> Array:
    """table (V, D), indices of any shape → a row of the table for each index."""
    return table.take(indices, axis=0)


def embedding_backward(dout: Array, table: Array, indices: NDArray[np.integer]) -> Array:
    dtable = np.zeros_like(table)
    np.add.at(dtable, indices, dout)  # unlike +=, this adds once for every repeat of an index
    return dtable
