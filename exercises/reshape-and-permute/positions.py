"""Sends each element's position through the forward pass, to see where it lands."""

from typing import Any

import numpy as np


def sent_back(dout: Any, x: Any, move: Any) -> Any:
    dx = np.empty(x.size)
    dx[move(np.arange(x.size).reshape(x.shape))] = dout
    return dx.reshape(x.shape)


def reshape_backward(dout: Any, x: Any, shape: Any) -> Any:
    return sent_back(dout, x, lambda a: a.reshape(shape))


def permute_backward(dout: Any, x: Any, axes: Any) -> Any:
    return sent_back(dout, x, lambda a: a.transpose(axes))


def split_heads_backward(dout: Any, x: Any, heads: int) -> Any:
    return sent_back(dout, x, lambda a: np.stack(np.split(a, heads, axis=1)))
