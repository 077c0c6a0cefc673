"""One query at a time, with the whole matrix of the softmax's slopes."""

from typing import Any

import numpy as np


def attention_backward(dout: Any, Q: Any, K: Any, V: Any, mask: Any) -> Any:
    dQ, dK, dV = np.zeros(Q.shape), np.zeros(K.shape), np.zeros(V.shape)
    scale = K.shape[1] ** -0.5
    for t, (query, seen) in enumerate(zip(Q, mask, strict=True)):
        weights = np.exp(K[seen] @ query * scale)
        weights /= weights.sum() + 1e-12
        dscores = (np.diag(weights) - np.outer(weights, weights)) @ (V[seen] @ dout[t])
        dQ[t] = scale * dscores @ K[seen]
        dK[seen] += scale * np.outer(dscores, query)
        dV[seen] += np.outer(weights, dout[t])
    return dQ, dK, dV
