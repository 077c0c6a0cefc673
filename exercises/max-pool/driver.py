from typing import Any

import numpy as np


class WrongReturn(Exception):
    """The grader shows the message of an exception of this name as a headline."""


def run(student: Any, dout: Any, x: Any, size: int, stride: int) -> Any:
    return student.max_pool_backward(dout, x, size, stride)


def ties(student: Any, dout: Any, x: Any, size: int, stride: int) -> Any:
    """Enlarged, every maximum is a tie. However it is split, the shares of a pixel's copies add up to its dx."""
    enlarged = x.repeat(2, axis=2).repeat(2, axis=3)
    shares = student.max_pool_backward(dout, enlarged, 2 * size, 2 * stride)
    if np.shape(shares) != enlarged.shape:
        raise WrongReturn("`max_pool_backward` must return an array of the shape of x")
    N, C, H, W = x.shape
    return np.reshape(shares, (N, C, H, 2, W, 2)).sum(axis=(3, 5))
