import numpy as np


def attention_weights(Q, K, mask):
    """Q (T, D), K (S, D) -> (T, S). Each row adds up to 1, and is 0 wherever the mask is false."""
    scores = np.where(mask, Q @ K.T / np.sqrt(Q.shape[1]), -np.inf)
    exps = np.exp(scores - scores.max(axis=1, keepdims=True))
    return exps / exps.sum(axis=1, keepdims=True)


def attention(Q, K, V, mask):
    """V (S, E) -> (T, E)."""
    return attention_weights(Q, K, mask) @ V


def attention_backward(dout, Q, K, V, mask):
    """Return (dQ, dK, dV). dout is (T, E)."""
    A = attention_weights(Q, K, mask)
    # TODO: go back through the product with V, the softmax, the division and the product of Q and K.
    raise NotImplementedError
