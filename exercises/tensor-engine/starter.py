import numpy as np


class Tensor:
    """An array that remembers how it was computed. The design is yours: change anything but the names."""

    def __init__(self, data, inputs=()):
        self.data = np.asarray(data, dtype=float)
        self.grad = np.zeros_like(self.data)
        self.inputs = inputs
        self.rule = lambda: None  # passes this tensor's gradient on to its inputs

    # TODO: begin with these four, on equal shapes. Then add broadcasting, and the sum's axis.
    def __add__(self, other):
        raise NotImplementedError

    def __mul__(self, other):
        raise NotImplementedError

    def sum(self, axis=None):
        raise NotImplementedError

    def backward(self):
        raise NotImplementedError

    # TODO: then these, in any order.
    def mean(self, axis=None):
        raise NotImplementedError

    def __matmul__(self, other):
        raise NotImplementedError

    def reshape(self, shape):
        raise NotImplementedError

    def transpose(self, axes):
        raise NotImplementedError

    def __getitem__(self, index):
        raise NotImplementedError

    def relu(self):
        raise NotImplementedError
