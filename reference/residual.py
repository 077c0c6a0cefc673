"""A network with a skip connection and a sigmoid output, and its backward pass derived by hand.

x ── W1, b1, tanh ──► h ── W2, b2, tanh ──► r ──► g = h + r ── W3, b3, sigmoid ──► p ──► loss
"""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]
Params = dict[str, Array]


def sigmoid(z: Array) -> Array:
    out: Array = 1 / (1 + np.exp(-z))
    return out


def forward(params: Params, x: Array, y: Array) -> tuple[float, Array, Array, Array, Array]:
    """The mean squared error, and the activations that the backward pass needs."""
    h = np.tanh(x @ params["W1"] + params["b1"])
    r = np.tanh(h @ params["W2"] + params["b2"])
    g = h + r
    p = sigmoid(g @ params["W3"] + params["b3"])
    return float(np.mean((p - y) ** 2)), h, r, g, p


def loss_and_grads(params: Params, x: Array, y: Array) -> tuple[float, Params]:
    loss, h, r, g, p = forward(params, x, y)

    dp = 2 * (p - y) / p.size
    dz3 = dp * p * (1 - p)
    dW3, db3 = g.T @ dz3, dz3.sum(axis=0)

    dg = dz3 @ params["W3"].T
    dz2 = dg * (1 - r**2)
    dW2, db2 = h.T @ dz2, dz2.sum(axis=0)

    dh = dz2 @ params["W2"].T + dg  # h is used twice: by the second layer, and by the skip
    dz1 = dh * (1 - h**2)
    dW1, db1 = x.T @ dz1, dz1.sum(axis=0)
    return loss, {"W1": dW1, "b1": db1, "W2": dW2, "b2": db2, "W3": dW3, "b3": db3}
