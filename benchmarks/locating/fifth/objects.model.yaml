right: |
  from .activation import Tanh
  from .linear import Linear


  class MLP:
      def __init__(self, inputs, hidden, outputs):
          self.first, self.tanh, self.second = Linear(inputs, hidden), Tanh(), Linear(hidden, outputs)

      def forward(self, A):
          for layer in (self.first, self.tanh, self.second):
              A = layer.forward(A)
          return A

      def backward(self, dLdZ):
          grad = self.second.backward(dLdZ)
          grad = self.tanh.backward(grad)
          grad = self.first.backward(grad)
          return grad
wrong:
- about: "Calls tanh's backward and throws the result away."
  slips:
  - replace: "grad = self.tanh.backward(grad)"
    with: "self.tanh.backward(grad)"
    at: ["self.tanh.backward(grad)"]
    kinds: ["activation-skipped"]
