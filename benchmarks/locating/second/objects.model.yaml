right: |
  from .activation import Tanh
  from .linear import Linear


  class MLP:
      def __init__(self, inputs, hidden, outputs):
          self.first, self.tanh, self.second = Linear(inputs, hidden), Tanh(), Linear(hidden, outputs)

      def layers(self):
          return [self.first, self.tanh, self.second]

      def forward(self, A):
          for layer in self.layers():
              A = layer.forward(A)
          return A

      def backward(self, dLdZ):
          stack = self.layers()
          grad = dLdZ
          for i in range(len(stack) - 1, -1, -1):
              grad = stack[i].backward(grad)
          return grad
wrong:
- about: The backward loop never reaches the first layer.
  slips:
  - replace: '- 1, -1, -1)'
    with: '- 1, 0, -1)'
    at:
    - 'for i in range(len(stack) - 1, 0, -1):'
    kinds:
    - wrong-index
    - missing-gradient
