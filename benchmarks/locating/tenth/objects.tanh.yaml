right: |
  import numpy as np


  class Tanh:
      def forward(self, Z):
          pos = np.exp(Z)
          neg = np.exp(-Z)
          self.out = (pos - neg) / (pos + neg)
          return self.out

      def backward(self, dLdA):
          dAdZ = 1 - np.square(self.out)
          dLdZ = dLdA * dAdZ
          return dLdZ
wrong:
- about: Squares the whole difference.
  slips:
  - replace: 1 - np.square(self.out)
    with: np.square(1 - self.out)
    at:
    - dAdZ = np.square(1 - self.out)
    kinds:
    - wrong-local-derivative
