right: |
  import numpy as np


  class Tanh:
      def forward(self, Z):
          pos, neg = np.exp(Z), np.exp(-Z)
          self.out = (pos - neg) / (pos + neg)
          return self.out

      def backward(self, dLdA):
          dAdZ = 1 - self.out ** 2
          dLdZ = dLdA * dAdZ
          return dLdZ
wrong:
- about: Squares the whole bracket.
  slips:
  - replace: 1 - self.out ** 2
    with: (1 - self.out) ** 2
    at:
    - dAdZ = (1 - self.out) ** 2
    kinds:
    - wrong-local-derivative
