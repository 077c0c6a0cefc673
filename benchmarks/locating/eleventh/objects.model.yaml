right: |
  from .activation import Tanh
  from .linear import Linear


  class MLP:
      """Linear, tanh, linear."""

      def __init__(self, inputs, hidden, outputs):
          self.first = Linear(inputs, hidden)
          self.tanh = Tanh()
          self.second = Linear(hidden, outputs)

      def forward(self, A):
          signal = A
          for stage in (self.first, self.tanh, self.second):
              signal = stage.forward(signal)
          return signal

      def backward(self, dLdZ):
          grad = self.second.backward(dLdZ)
          grad = self.tanh.backward(grad)
          grad = self.first.backward(grad)
          return grad
wrong:
- about: Calls tanh's backward pass and throws its result away.
  slips:
  - replace: grad = self.tanh.backward(grad)
    with: self.tanh.backward(grad)
    at:
    - self.tanh.backward(grad)
    - grad = self.first.backward(grad)
    kinds:
    - activation-skipped
