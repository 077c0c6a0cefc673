"""Each forward pass returns (out, cache), and its backward pass is given that cache."""

import numpy as np


def affine_forward(x, w, b):
    # BEGIN SOLUTION
    return x @ w + b, (x, w)
    # END SOLUTION


def affine_backward(dout, cache):
    """Returns (dx, dw, db)."""
    # BEGIN SOLUTION
    x, w = cache
    return dout @ w.T, x.T @ dout, dout.sum(axis=0)
    # END SOLUTION


def relu_forward(x):
    # BEGIN SOLUTION
    return np.maximum(x, 0), x
    # END SOLUTION


def relu_backward(dout, cache):
    # BEGIN SOLUTION
    return dout * (cache > 0)
    # END SOLUTION


def batchnorm_forward(x, gamma, beta, settings):
    """In training, settings["mean"] and settings["var"] are moved towards the batch's. In testing they are used."""
    eps, momentum = settings["eps"], settings["momentum"]
    # BEGIN SOLUTION
    mean, var = settings["mean"], settings["var"]
    if settings["mode"] == "train":
        mean, var = x.mean(axis=0), x.var(axis=0)
        settings["mean"] = momentum * settings["mean"] + (1 - momentum) * mean
        settings["var"] = momentum * settings["var"] + (1 - momentum) * var
    std = np.sqrt(var + eps)
    xhat = (x - mean) / std
    return gamma * xhat + beta, (xhat, gamma, std)
    # END SOLUTION


def batchnorm_backward(dout, cache):
    """For training only. Returns (dx, dgamma, dbeta)."""
    # BEGIN SOLUTION
    xhat, gamma, std = cache
    dxhat = dout * gamma
    dx = (dxhat - dxhat.mean(axis=0) - xhat * (dxhat * xhat).mean(axis=0)) / std
    return dx, (dout * xhat).sum(axis=0), dout.sum(axis=0)
    # END SOLUTION


def dropout_forward(x, settings):
    """Keeps each element with probability settings["keep"], scaled so that testing can leave x as it is."""
    # BEGIN SOLUTION
    mask = np.ones_like(x)
    if settings["mode"] == "train":
        mask = (np.random.rand(*x.shape) < settings["keep"]) / settings["keep"]
    return x * mask, mask
    # END SOLUTION


def dropout_backward(dout, cache):
    # BEGIN SOLUTION
    return dout * cache
    # END SOLUTION


def softmax_loss(x, y):
    """Returns (loss, dx): the mean cross-entropy of scores x for labels y, and its gradient."""
    rows = np.arange(len(y))
    # BEGIN SOLUTION
    p = np.exp(x - x.max(axis=1, keepdims=True))
    p /= p.sum(axis=1, keepdims=True)
    loss = -np.log(p[rows, y]).mean()
    p[rows, y] -= 1
    return loss, p / len(y)
    # END SOLUTION
