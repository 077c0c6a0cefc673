right: |
  import numpy as np


  class Tanh:
      def forward(self, Z):
          self.Z = Z
          return np.tanh(Z)

      def backward(self, dLdA):
          sech = 1 / np.cosh(self.Z)
          return dLdA * sech**2
wrong:
- about: Forgets to square sech.
  slips:
  - replace: sech**2
    with: sech
    at:
    - return dLdA * sech
    kinds:
    - wrong-local-derivative
