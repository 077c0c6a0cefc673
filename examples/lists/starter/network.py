import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


class Network:
    def __init__(self, sizes):
        self.biases = [np.random.randn(rows, 1) for rows in sizes[1:]]
        self.weights = [np.random.randn(rows, sizes[i]) for i, rows in enumerate(sizes[1:])]

    def feedforward(self, a):
        for w, b in zip(self.weights, self.biases, strict=True):
            a = sigmoid(w @ a + b)
        return a

    def backprop(self, x, y):
        """Returns (nabla_b, nabla_w): the gradients of half the squared error, layer by layer."""
        raise NotImplementedError


def adam(w, dw, m, v, t, settings):
    """Returns the next (w, m, v). t counts the steps from 1, and eps is added after the square root."""
    rate, beta1, beta2, eps = (settings[name] for name in ("rate", "beta1", "beta2", "eps"))
    raise NotImplementedError
