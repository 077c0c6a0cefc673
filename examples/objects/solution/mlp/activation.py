import numpy as np


class Tanh:
    def forward(self, Z):
        ### BEGIN SOLUTION
        self.A = np.tanh(Z)
        return self.A
        ### END SOLUTION

    def backward(self, dLdA):
        ### BEGIN SOLUTION
        return dLdA * (1 - self.A**2)
        ### END SOLUTION
