from typing import Any

import numpy as np


def train(params: Any, x: Any, y: Any, reg: float, rate: float, steps: int) -> Any:
    W1, b1, W2, b2 = (params[name].copy() for name in ("W1", "b1", "W2", "b2"))
    losses = np.zeros(steps)
    for step in range(steps):
        losses[step] = reg / 2 * (np.sum(W1 * W1) + np.sum(W2 * W2))
        dW1, db1, dW2, db2 = reg * W1, 0 * b1, reg * W2, 0 * b2
        for row, label in zip(x, y, strict=True):
            h = (row @ W1 + b1).clip(0)
            signal = np.exp(h @ W2 + b2)
            signal /= signal.sum()
            losses[step] -= np.log(signal[label] + 1e-8) / len(x)
            signal[label] -= 1
            back = np.where(h > 0, W2 @ signal, 0)
            dW1, db1 = dW1 + np.outer(row, back) / len(x), db1 + back / len(x)
            dW2, db2 = dW2 + np.outer(h, signal) / len(x), db2 + signal / len(x)
        W1, b1, W2, b2 = W1 - rate * dW1, b1 - rate * db1, W2 - rate * dW2, b2 - rate * db2
    return {"W1": W1, "b1": b1, "W2": W2, "b2": b2}, losses
