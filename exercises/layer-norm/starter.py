import numpy as np


def layernorm_forward(x, gamma, beta, eps):
    """Return (out, cache). x is (N, D) or (N, T, D); gamma and beta are (D,). The cache is yours to fill."""
    # TODO: normalise x along its last axis, then scale and shift it.
    raise NotImplementedError


def layernorm_backward(dout, cache):
    """Return (dx, dgamma, dbeta)."""
    # TODO: go back through the steps of your forward pass.
    raise NotImplementedError
