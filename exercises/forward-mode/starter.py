import math


class Dual:
    """A number, and how fast it moves when the chosen input moves."""

    def __init__(self, value, tangent):
        self.value = value
        self.tangent = tangent

    def __add__(self, other):
        return Dual(self.value + other.value, self.tangent + other.tangent)

    def __mul__(self, other):
        # TODO: both operands may be moving.
        raise NotImplementedError

    def __truediv__(self, other):
        # TODO: self / other
        raise NotImplementedError

    def tanh(self):
        # TODO: math.tanh computes the value.
        raise NotImplementedError


def jacobian(f, xs):
    """A row for each output of f, and a column for each input. f takes a list of Duals and returns a list."""
    # TODO: choose the tangents for each sweep, and collect what comes out.
    raise NotImplementedError


def sweeps(n_inputs, n_outputs):
    """Return (forward, reverse): the sweeps that each mode needs for a whole Jacobian."""
    # TODO: how much of the Jacobian does one sweep of each kind fill?
    raise NotImplementedError
