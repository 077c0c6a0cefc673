right: |
  from .activation import Tanh
  from .linear import Linear


  class MLP:
      """Linear, tanh, linear."""

      def __init__(self, inputs, hidden, outputs):
          self.first, self.tanh, self.second = Linear(inputs, hidden), Tanh(), Linear(hidden, outputs)

      def forward(self, A):
          out = A
          for layer in (self.first, self.tanh, self.second):
              out = layer.forward(out)
          return out

      def backward(self, dLdZ):
          dLdA1 = self.second.backward(dLdZ)
          dLdZ1 = self.tanh.backward(dLdA1)
          dLdA0 = self.first.backward(dLdZ1)
          return dLdA0
wrong:
- about: Calls the tanh's forward method in the backward pass.
  slips:
  - replace: self.tanh.backward(
    with: self.tanh.forward(
    at:
    - dLdZ1 = self.tanh.forward(dLdA1)
    kinds:
    - wrong-local-derivative
    - activation-skipped
    - wrong-variable
