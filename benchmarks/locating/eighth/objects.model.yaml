right: |
  from .activation import Tanh
  from .linear import Linear


  class MLP:
      """Linear, tanh, linear."""

      def __init__(self, inputs, hidden, outputs):
          self.first, self.tanh, self.second = Linear(inputs, hidden), Tanh(), Linear(hidden, outputs)

      def forward(self, A):
          Z1 = self.first.forward(A)
          A1 = self.tanh.forward(Z1)
          Z2 = self.second.forward(A1)
          return Z2

      def backward(self, dLdZ):
          dLdA1 = self.second.backward(dLdZ)
          dLdZ1 = self.tanh.backward(dLdA1)
          dLdA0 = self.first.backward(dLdZ1)
          return dLdA0
wrong:
- about: Hands the first layer the gradient from before the tanh's backward pass.
  slips:
  - replace: self.first.backward(dLdZ1)
    with: self.first.backward(dLdA1)
    at:
    - dLdA0 = self.first.backward(dLdA1)
    kinds:
    - wrong-variable
    - activation-skipped
