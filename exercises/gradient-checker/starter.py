import numpy as np


def gradient_is_right(loss, x, claimed):
    """Return True if `claimed` is the gradient of `loss` at the array x, and False if it is not.

    `loss(x, training=True)` returns a number. While `training` is true, it may use dropout.
    """
    # TODO: measure the slope along each element of x, and compare it with the claim.
    raise NotImplementedError
