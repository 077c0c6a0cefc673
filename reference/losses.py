"""Losses: many numbers in, one out. The backward pass starts here."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]


def squared_error(pred: Array, target: Array) -> float:
    """The mean over every element."""
    return float(np.mean((pred - target) ** 2))


def squared_error_backward(dout: float, pred: Array, target: Array) -> tuple[Array, Array]:
    dpred = dout * 2 * (pred - target) / pred.size
    return dpred, -dpred


def softmax_cross_entropy(scores: Array, y: NDArray[np.integer]) -> tuple[float, Array]:
    """scores (N, C), true classes y (N,) → the mean loss, and its gradient with respect to the scores."""
    rows = np.arange(len(y))
    shifted = scores - scores.max(axis=1, keepdims=True)  # the same softmax, and exp cannot overflow
    # A probability may round to 0, so its log is worked out without it.
    log_probs = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    loss = -log_probs[rows, y].mean()

    dscores = np.exp(log_probs)  # what was predicted,
    dscores[rows, y] -= 1  # less what was true
    return loss, dscores / len(y)
