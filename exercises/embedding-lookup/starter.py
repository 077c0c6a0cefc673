import numpy as np


def embedding_backward(dout, table, indices):
    """dtable for out = table[indices]. table is (V, D), and dout has the shape of indices followed by D."""
    # TODO: send each row of dout back to the row of the table that it came from.
    raise NotImplementedError
