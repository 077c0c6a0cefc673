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


def layernorm_forward(x: Array, gamma: Array, beta: Array, eps: float) -> tuple[Array, Cache]:
    """The same along the last axis of x (..., D), so that no example depends on the rest of its batch."""
    std = np.sqrt(x.var(axis=-1, keepdims=True) + eps)
    xhat = (x - x.mean(axis=-1, keepdims=True)) / std
    return gamma * xhat + beta, (xhat, std, gamma)


def layernorm_backward(dout: Array, cache: Cache) -> tuple[Array, Array, Array]:
    xhat, std, gamma = cache
    batch = tuple(range(dout.ndim - 1))  # gamma and beta are shared along every axis but the last
    dgamma = (dout * xhat).sum(axis=batch)
    dbeta = dout.sum(axis=batch)
    dxhat = dout * gamma  # gamma varies within a row, so it cannot wait until after the means
    through_mean = dxhat.mean(axis=-1, keepdims=True)
    through_variance = xhat * (dxhat * xhat).mean(axis=-1, keepdims=True)
    dx = (dxhat - through_mean - through_variance) / std
    return dx, dgamma, dbeta
