"""dout is made an array even when it is one number, so that every answer may treat it as one."""

from typing import Any

import numpy as np


class WrongReturn(Exception):
    """The grader shows the message of an exception of this name as a headline."""


def sum_backward(student: Any, dout: Any, x: Any, axis: int | None) -> Any:
    return student.sum_backward(np.asarray(dout), x, axis)


def mean_backward(student: Any, dout: Any, x: Any, axis: int | None) -> Any:
    return student.mean_backward(np.asarray(dout), x, axis)


def max_backward(student: Any, dout: Any, x: Any, axis: int | None) -> Any:
    return student.max_backward(np.asarray(dout), x, axis)


def ties(student: Any, dout: Any, x: Any, axis: int | None) -> Any:
    """With x written twice, every maximum is a tie. However it is split, the two copies' shares add up to dx."""
    twice = np.concatenate([x, x], axis=axis or 0)
    shares = student.max_backward(np.asarray(dout), twice, axis)
    if np.shape(shares) != twice.shape:
        raise WrongReturn("`max_backward` must return an array of the shape of x")
    first, second = np.split(np.asarray(shares), 2, axis=axis or 0)
    return first + second
