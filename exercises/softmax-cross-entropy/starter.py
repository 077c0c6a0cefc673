import numpy as np


def softmax_cross_entropy(scores, y):
    """Return (loss, dscores). scores is (N, C), and y holds the true class of each of the N rows."""
    # TODO: get it right for small scores first, and then make it safe for large ones.
    raise NotImplementedError
