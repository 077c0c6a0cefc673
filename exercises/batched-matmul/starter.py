import numpy as np


def matmul_backward(dout, a, b):
    """Return (da, db) for out = a @ b. a is (..., N, K), b is (..., K, M) and dout is (..., N, M)."""
    # TODO: go back through each product of the batch, and give each gradient the shape of its input.
    raise NotImplementedError
