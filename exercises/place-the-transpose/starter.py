import numpy as np


def linear_backward(dout, x, W, b):
    """The gradients of y = x @ W + b, given dout = dL/dy.

    x is (N, I), W is (I, O), b is (O,) and dout is (N, O).
    """
    # TODO: when N, I and O are equal, these all have the right shape. None has the right numbers.
    dx = dout @ W
    dW = dout.T @ x
    db = np.sum(dout, axis=1)
    return dx, dW, db
