from typing import Any

import numpy as np


def loss_and_grads(params: Any, x: Any, y: Any, reg: float) -> Any:
    W1, b1, W2, b2 = (params[name] for name in ("W1", "b1", "W2", "b2"))
    loss = reg / 2 * (np.sum(W1 * W1) + np.sum(W2 * W2))
    grads = {"W1": reg * W1, "b1": 0 * b1, "W2": reg * W2, "b2": 0 * b2}
    for row, label in zip(x, y, strict=True):
        z = row @ W1 + b1
        signal = np.exp(z.clip(0) @ W2 + b2)
        signal /= signal.sum()
        loss -= np.log(signal[label] + 1e-8) / len(x)
        signal[label] -= 1
        for layer, entered, behind in (("2", z.clip(0), signal), ("1", row, np.where(z >= 0, W2 @ signal, 0))):
            grads["W" + layer] += np.outer(entered, behind) / len(x)
            grads["b" + layer] += behind / len(x)
    return loss, grads
