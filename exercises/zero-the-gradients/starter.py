def train(params, loss, rate, steps):
    """Take `steps` steps of gradient descent, changing each parameter's `.data`.

    `loss()` runs a forward pass. `.backward()` on its result adds to each parameter's `.grad`.
    """
    # TODO: the training loop.
    raise NotImplementedError


def step_on_parts(params, losses, rate):
    """Take one step on the mean of several losses, each of them a function like `loss` above."""
    # TODO: here the gradients should add up, but only the right ones.
    raise NotImplementedError
