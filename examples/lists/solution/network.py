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
        activations = [x]
        for w, b in zip(self.weights, self.biases, strict=True):
            activations.append(sigmoid(w @ activations[-1] + b))
        nabla_b, nabla_w, error = [], [], activations[-1] - y
        for w in reversed(self.weights):
            a = activations.pop()
            delta = error * a * (1 - a)
            nabla_b.append(delta)
            nabla_w.append(delta @ activations[-1].T)
            error = w.T @ delta
        return nabla_b[::-1], nabla_w[::-1]


def adam(w, dw, m, v, t, settings):
    """Returns the next (w, m, v). t counts the steps from 1, and eps is added after the square root."""
    rate, beta1, beta2, eps = (settings[name] for name in ("rate", "beta1", "beta2", "eps"))
    m = beta1 * m + (1 - beta1) * dw
    v = beta2 * v + (1 - beta2) * dw**2
    return w - rate * m / (1 - beta1**t) / (np.sqrt(v / (1 - beta2**t)) + eps), m, v
