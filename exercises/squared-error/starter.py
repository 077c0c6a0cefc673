import numpy as np


def squared_error(pred, target):
    """The mean, over every element, of the squared difference. The two arrays have one shape."""
    # TODO
    raise NotImplementedError


def squared_error_backward(dout, pred, target):
    """Return (dpred, dtarget). dout is a number: the gradient with respect to this loss."""
    # TODO: go back through the mean, the square and the difference.
    raise NotImplementedError
