"""Caches only the inputs, and builds each row's whole matrix of slopes."""

from typing import Any

import numpy as np


def normalised(row: Any, eps: float) -> Any:
    return (row - row.mean()) / np.sqrt(row.var() + eps)


def layernorm_forward(x: Any, gamma: Any, beta: Any, eps: float) -> Any:
    return np.apply_along_axis(normalised, -1, x, eps) * gamma + beta, (x, gamma, eps)


def layernorm_backward(dout: Any, cache: Any) -> Any:
    x, gamma, eps = cache
    D = len(gamma)
    dx, dgamma, dbeta = np.zeros(x.shape), np.zeros(D), np.zeros(D)
    for i in np.ndindex(x.shape[:-1]):
        xhat = normalised(x[i], eps)
        jacobian = (np.eye(D) - (1 + np.outer(xhat, xhat)) / D) / np.sqrt(x[i].var() + eps)
        dx[i] = jacobian @ (gamma * dout[i])
        dgamma += xhat * dout[i]
        dbeta += dout[i]
    return dx, dgamma, dbeta
