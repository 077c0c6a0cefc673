right: |
  import numpy as np


  def sigmoid(t):
      return 1 / (1 + np.exp(-t))


  class Tanh:
      def forward(self, Z):
          self.s = sigmoid(2 * Z)
          return 2 * self.s - 1

      def backward(self, dLdA):
          slope = 4 * self.s * (1 - self.s)
          return slope * dLdA
wrong:
- about: Misses the inner factor of two in the chain rule.
  slips:
  - replace: 4 * self.s
    with: 2 * self.s
    at:
    - slope = 2 * self.s * (1 - self.s)
    kinds:
    - wrong-scale
    - wrong-local-derivative
