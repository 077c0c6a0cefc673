import numpy as np


def batchnorm_forward(x, gamma, beta, eps):
    """Return (out, cache). x is (N, D); gamma and beta are (D,). The cache is yours to fill."""
    # TODO: normalise each column of x, then scale and shift it.
    raise NotImplementedError


def batchnorm_backward(dout, cache):
    """Return (dx, dgamma, dbeta)."""
    # TODO: go back through the steps of your forward pass.
    raise NotImplementedError
