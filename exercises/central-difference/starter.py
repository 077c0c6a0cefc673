def slope(f, x, h):
    """The central difference of f at the number x, with the step h."""
    # TODO: look a step to each side of x.
    raise NotImplementedError


def gradient(f, xs, h):
    """A list with the central difference along each input. f takes a list like xs, and returns a number."""
    # TODO: nudge one input at a time.
    raise NotImplementedError
