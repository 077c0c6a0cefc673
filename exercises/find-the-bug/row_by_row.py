from typing import Any

import numpy as np


def loss_and_grads(params: Any, x: Any, y: Any) -> Any:
    W1, b1, W2, b2, W3, b3 = (params[kind + layer] for layer in "123" for kind in "Wb")
    loss, grads = 0.0, {name: np.zeros(value.shape) for name, value in params.items()}
    for row, target in zip(x, y, strict=True):
        h = np.tanh(row @ W1 + b1)
        r = np.tanh(h @ W2 + b2)
        p = 1 / (1 + np.exp(-((h + r) @ W3 + b3)))
        loss += np.sum((p - target) ** 2) / y.size
        third = 2 * (p - target) * (p - p * p) / y.size
        second = (W3 @ third) * (1 - r * r)
        first = (W3 @ third + W2 @ second) * (1 - h * h)
        for layer, entered, signal in (("1", row, first), ("2", h, second), ("3", h + r, third)):
            grads["W" + layer] += np.outer(entered, signal)
            grads["b" + layer] += signal
    return loss, grads
