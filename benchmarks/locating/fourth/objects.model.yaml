right: |
  from .activation import Tanh
  from .linear import Linear


  class MLP:
      """Linear, tanh, linear."""

      def __init__(self, inputs, hidden, outputs):
          self.first, self.tanh, self.second = Linear(inputs, hidden), Tanh(), Linear(hidden, outputs)

      def forward(self, A):
          for layer in (self.first, self.tanh, self.second):
              A = layer.forward(A)
          return A

      def backward(self, dLdZ):
          d_hidden = self.second.backward(dLdZ)
          d_pre = self.tanh.backward(d_hidden)
          return self.first.backward(d_pre)
wrong:
  - about: "Multiplies by the incoming gradient a second time."
    slips:
      - replace: "d_pre = self.tanh.backward(d_hidden)"
        with: "d_pre = d_hidden * self.tanh.backward(d_hidden)"
        at: ["d_pre = d_hidden * self.tanh.backward(d_hidden)"]
        kinds: ["wrong-local-derivative", "other"]
