import math


class Value:
    """A number that remembers how it was computed. An input has no operation and no operands."""

    def __init__(self, data, op="", inputs=()):
        self.data = data
        self.op = op
        self.inputs = inputs

    # TODO: each of these four computes its number, and records how.
    def __add__(self, other):
        raise NotImplementedError

    def __sub__(self, other):
        raise NotImplementedError

    def __mul__(self, other):
        raise NotImplementedError

    def tanh(self):
        raise NotImplementedError

    def __lt__(self, other):
        # TODO: `if` and `while` will act on what this returns.
        raise NotImplementedError
