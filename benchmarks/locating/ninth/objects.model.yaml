right: |
  from .activation import Tanh
  from .linear import Linear


  class MLP:
      def __init__(self, inputs, hidden, outputs):
          self.first = Linear(inputs, hidden)
          self.act = Tanh()
          self.second = Linear(hidden, outputs)

      def forward(self, A):
          for layer in (self.first, self.act, self.second):
              A = layer.forward(A)
          return A

      def backward(self, dLdZ):
          dLdA1 = self.second.backward(dLdZ)
          dLdZ1 = self.act.backward(dLdA1)
          dLdA0 = self.first.backward(dLdZ1)
          return dLdA0
wrong:
- about: "Hands the first layer the gradient from before the tanh's rule."
  slips:
  - replace: "self.first.backward(dLdZ1)"
    with: "self.first.backward(dLdA1)"
    at:
    - "dLdA0 = self.first.backward(dLdA1)"
    kinds: [activation-skipped, wrong-variable]
