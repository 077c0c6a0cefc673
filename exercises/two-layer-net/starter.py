import numpy as np


def loss_and_grads(params, x, y, reg):
    """Return the loss, and a dict with the gradient of each of W1, b1, W2 and b2."""
    W1, b1, W2, b2 = params["W1"], params["b1"], params["W2"], params["b2"]
    N = x.shape[0]

    z = x @ W1 + b1  # (N, H)
    h = np.maximum(z, 0)
    scores = h @ W2 + b2  # (N, C)
    exps = np.exp(scores - scores.max(axis=1, keepdims=True))
    probs = exps / exps.sum(axis=1, keepdims=True)
    loss = -np.log(probs[np.arange(N), y]).mean() + 0.5 * reg * (np.sum(W1**2) + np.sum(W2**2))

    grads = {}
    # TODO: work back from the loss, and fill in grads["W2"], grads["b2"], grads["W1"] and grads["b1"].
    raise NotImplementedError

    return loss, grads
