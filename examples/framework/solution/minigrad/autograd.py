"""The framework. There is nothing to write here."""

import numpy as np


class Tensor:
    def __init__(self, data, op=None, inputs=()):
        self.data, self.op, self.inputs, self.grad = np.asarray(data), op, inputs, None

    def backward(self, upstream):
        """Sends a gradient down every path, and adds up what arrives."""
        self.grad = upstream.data if self.grad is None else self.grad + upstream.data
        if self.op:
            shares = self.op.gradient(upstream.data, *(each.data for each in self.inputs))
            for each, share in zip(self.inputs, shares, strict=True):
                each.backward(Tensor(share))


class Op:
    """`compute` takes arrays. `gradient` takes the incoming gradient and the same arrays, and returns a tuple."""

    def __call__(self, *inputs):
        return Tensor(self.compute(*(each.data for each in inputs)), self, inputs)
