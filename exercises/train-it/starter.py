import numpy as np


def loss_and_grads(params, x, y, reg):
    # TODO: copy in your answer to two-layer-net.
    raise NotImplementedError


def train(params, x, y, reg, rate, steps):
    """Return (params, losses): the parameters after `steps` steps, and the loss before each step."""
    # TODO: take the steps, each with the gradient of the whole batch.
    raise NotImplementedError
