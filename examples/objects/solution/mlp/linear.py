import numpy as np


class Linear:
    def __init__(self, in_features, out_features):
        self.W = np.zeros((out_features, in_features))
        self.b = np.zeros((out_features, 1))

    def forward(self, A):
        ### BEGIN SOLUTION
        self.A = A
        return A @ self.W.T + self.b.T
        ### END SOLUTION

    def backward(self, dLdZ):
        """Returns dLdA, and sets self.dLdW and self.dLdb."""
        ### BEGIN SOLUTION
        self.dLdW = dLdZ.T @ self.A
        self.dLdb = dLdZ.sum(axis=0)[:, None]
        return dLdZ @ self.W
        ### END SOLUTION
