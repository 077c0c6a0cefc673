"""Two ways to read a sequence: step by step with a recurrent layer, and all at once with attention."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]


def rnn(x: Array, h0: Array, Wx: Array, Wh: Array, b: Array) -> Array:
    """x (T, N, D), h0 (N, H), Wx (D, H), Wh (H, H), b (H,) → the state after each step, (T, N, H)."""
    h, states = h0, []
    for step in x:
        h = np.tanh(step @ Wx + h @ Wh + b)
        states.append(h)
    return np.array(states)


def rnn_backward(dout: Array, x: Array, h0: Array, Wx: Array, Wh: Array, b: Array) -> tuple[Array, ...]:
    hs = rnn(x, h0, Wx, Wh, b)
    dx, dWx, dWh, db = np.zeros_like(x), np.zeros_like(Wx), np.zeros_like(Wh), np.zeros_like(b)
    from_future = np.zeros_like(h0)
    for t in reversed(range(len(x))):
        dh = dout[t] + from_future  # a state is used twice: as an output, and by the next step
        dz = dh * (1 - hs[t] ** 2)
        before = hs[t - 1] if t else h0
        dx[t] = dz @ Wx.T
        dWx += x[t].T @ dz  # every step used the same weights
        dWh += before.T @ dz
        db += dz.sum(axis=0)
        from_future = dz @ Wh.T
    return dx, from_future, dWx, dWh, db


def attention_weights(Q: Array, K: Array, mask: NDArray[np.bool_]) -> Array:
    """Q (T, D), K (S, D) → (T, S). Each row adds up to 1, and is 0 wherever the mask is false."""
    scores = np.where(mask, Q @ K.T / np.sqrt(Q.shape[1]), -np.inf)
    exps = np.exp(scores - scores.max(axis=1, keepdims=True))
    weights: Array = exps / exps.sum(axis=1, keepdims=True)
    return weights


def attention(Q: Array, K: Array, V: Array, mask: NDArray[np.bool_]) -> Array:
    """For each query, a weighted mean of the rows of V (S, E)."""
    return attention_weights(Q, K, mask) @ V


def attention_backward(
    dout: Array, Q: Array, K: Array, V: Array, mask: NDArray[np.bool_]
) -> tuple[Array, Array, Array]:
    A = attention_weights(Q, K, mask)
    dV = A.T @ dout
    dA = dout @ V.T
    # Raising one score takes weight from the whole row. A masked score has weight 0, and so gets nothing.
    dscores = A * (dA - (dA * A).sum(axis=1, keepdims=True))
    dproducts = dscores / np.sqrt(K.shape[1])
    dQ = dproducts @ K
    dK = dproducts.T @ Q
    return dQ, dK, dV
