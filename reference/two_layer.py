"""A two-layer classifier with its backward pass derived by hand.

    x (N, D) ── W1, b1 ──► z (N, H) ── relu ──► h ── W2, b2 ──► scores (N, C) ──► loss

`dv` is short for ∂loss/∂v, and always has the shape of v.
"""

from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]
Params = dict[str, Array]


def initial_params(D: int, H: int, C: int, seed: int = 0) -> Params:
    """Random weights, scaled so that signals neither fade nor grow from layer to layer."""
    rng = np.random.default_rng(seed)
    return {
        "W1": rng.normal(0, (2 / D) ** 0.5, (D, H)),
        "b1": np.zeros(H),
        "W2": rng.normal(0, (1 / H) ** 0.5, (H, C)),
        "b2": np.zeros(C),
    }


def forward(params: Params, x: Array, y: Array, reg: float) -> tuple[float, Array, Array]:
    """The loss, and what the backward pass needs: the hidden activations and the class probabilities."""
    W1, W2 = params["W1"], params["W2"]
    h = np.maximum(x @ W1 + params["b1"], 0)
    scores = h @ W2 + params["b2"]
    shifted = scores - scores.max(axis=1, keepdims=True)  # the same softmax, and exp cannot overflow
    log_probs = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    penalty = 0.5 * reg * (np.sum(W1**2) + np.sum(W2**2))
    return penalty - log_probs[np.arange(len(x)), y].mean(), h, np.exp(log_probs)


def loss_and_grads(params: Params, x: Array, y: Array, reg: float) -> tuple[float, Params]:
    loss, h, probs = forward(params, x, y, reg)
    N, C = probs.shape

    # Softmax and cross-entropy together: what was predicted, less what was true.
    dscores = (probs - np.eye(C)[y]) / N

    # A weight's gradient joins the activation that entered with the signal from behind.
    dW2 = h.T @ dscores + reg * params["W2"]
    db2 = dscores.sum(axis=0)  # every row used the same bias

    # The signal goes back through the transposed weights, and only through units that were on.
    dh = dscores @ params["W2"].T
    dz = dh * (h > 0)

    dW1 = x.T @ dz + reg * params["W1"]
    db1 = dz.sum(axis=0)
    return loss, {"W1": dW1, "b1": db1, "W2": dW2, "b2": db2}


def train(params: Params, x: Array, y: Array, reg: float, rate: float, steps: int) -> tuple[Params, list[float]]:
    """Full-batch gradient descent. Returns the new parameters and the loss before each step."""
    losses = []
    for _ in range(steps):
        loss, grads = loss_and_grads(params, x, y, reg)
        params = {name: value - rate * grads[name] for name, value in params.items()}
        losses.append(loss)
    return params, losses


def predict(params: Params, x: Array) -> Array:
    scores = np.maximum(x @ params["W1"] + params["b1"], 0) @ params["W2"] + params["b2"]
    classes: Array = scores.argmax(axis=1)
    return classes
