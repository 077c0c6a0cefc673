from .activation import Tanh
from .linear import Linear


class MLP:
    """Linear, tanh, linear."""

    def __init__(self, inputs, hidden, outputs):
        self.first, self.tanh, self.second = Linear(inputs, hidden), Tanh(), Linear(hidden, outputs)

    def forward(self, A):
        ### BEGIN SOLUTION
        return self.second.forward(self.tanh.forward(self.first.forward(A)))
        ### END SOLUTION

    def backward(self, dLdZ):
        ### BEGIN SOLUTION
        return self.first.backward(self.tanh.backward(self.second.backward(dLdZ)))
        ### END SOLUTION
