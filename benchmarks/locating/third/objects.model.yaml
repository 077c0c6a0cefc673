right: |
  from .activation import Tanh
  from .linear import Linear


  class MLP:
      def __init__(self, inputs, hidden, outputs):
          self.first, self.tanh, self.second = Linear(inputs, hidden), Tanh(), Linear(hidden, outputs)

      def forward(self, A):
          h = self.tanh.forward(self.first.forward(A))
          return self.second.forward(h)

      def backward(self, dLdZ):
          d = self.second.backward(dLdZ)
          d = self.tanh.backward(d)
          return self.first.backward(d)
wrong:
- about: Multiplies by the incoming gradient again at the tanh.
  slips:
  - replace: d = self.tanh.backward(d)
    with: d = d * self.tanh.backward(d)
    at:
    - d = d * self.tanh.backward(d)
    kinds:
    - wrong-local-derivative
