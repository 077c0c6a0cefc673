import itertools
import math

clock = itertools.count()


class Value:
    """A number, the code of the operation that made it, and that operation's operands from left to right."""

    def __init__(self, data, op="", inputs=()):
        self.data = data
        self.grad = 0.0
        self.op = op
        self.inputs = inputs
        self.made_at = next(clock)

    # TODO: copy these four in from record_the_graph.py.
    def __add__(self, other):
        raise NotImplementedError

    def __sub__(self, other):
        raise NotImplementedError

    def __mul__(self, other):
        raise NotImplementedError

    def tanh(self):
        raise NotImplementedError

    def backward(self):
        # TODO: start the sweep, give each value in history(self) its turn, and choose its rule by its `.op`.
        raise NotImplementedError


def history(root):
    """`root` and every value behind it, in the order in which they were made."""
    found, waiting = {root}, [root]
    while waiting:
        new = set(waiting.pop().inputs) - found
        found |= new
        waiting += new
    return sorted(found, key=lambda value: value.made_at)
