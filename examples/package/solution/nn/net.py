import numpy as np

from nn.blocks import hidden_backward, hidden_forward
from nn.layers import affine_backward, affine_forward, softmax_loss


class TwoLayerNet:
    def __init__(self, inputs, hidden, classes, reg=0.0):
        self.reg = reg
        self.params = {
            "W1": np.random.randn(inputs, hidden) / 100,
            "b1": np.zeros(hidden),
            "W2": np.random.randn(hidden, classes) / 100,
            "b2": np.zeros(classes),
        }

    def loss(self, X, y):
        """Returns (loss, grads). The loss includes reg / 2 times the sum of the squared weights."""
        W1, b1, W2, b2 = (self.params[name] for name in ("W1", "b1", "W2", "b2"))
        # BEGIN SOLUTION
        h, hidden_cache = hidden_forward(X, W1, b1)
        scores, cache = affine_forward(h, W2, b2)
        loss, dscores = softmax_loss(scores, y)
        loss += self.reg / 2 * (np.sum(W1**2) + np.sum(W2**2))
        dh, dW2, db2 = affine_backward(dscores, cache)
        _, dW1, db1 = hidden_backward(dh, hidden_cache)
        return loss, {"W1": dW1 + self.reg * W1, "b1": db1, "W2": dW2 + self.reg * W2, "b2": db2}
        # END SOLUTION
