"""Normalisation layers. The mean and the variance depend on x too, so x reaches the output by three paths."""

from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]
Cache = tuple[Array, Array, Array]


def batchnorm_forward(x: Array, gamma: Array, beta: Array, eps: float) -> tuple[Array, Cache]:
    """Give each column of x (N, D) mean 0 and variance 1 over the batch, then scale and shift it."""
    std = np.sqrt(x.var(axis=0) + eps)
    xhat = (x - x.mean(axis=0)) / std
    return gamma * xhat + beta, (xhat, std, gamma)


def batchnorm_backward(dout: Array, cache: Cache) -> tuple[Array, Array, Array]:
    xhat, std, gamma = cache
    dgamma = (dout * xhat).sum(axis=0)
    dbeta = dout.sum(axis=0)
    dxhat = dout * gamma
    through_mean = dxhat.mean(axis=0)
    through_variance = xhat * (dxhat * xhat).mean(axis=0)
    dx = (dxhat - through_mean - through_variance) / std
    return dx, dgamma, dbeta
