import numpy as np


def unbroadcast(dout, shape):
    """An array x of this shape was broadcast to dout.shape. Return dx, which has exactly this shape."""
    # TODO: bring together the gradients of all the copies of each element.
    raise NotImplementedError
