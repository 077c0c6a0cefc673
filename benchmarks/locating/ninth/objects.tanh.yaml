right: |
  import numpy as np


  class Tanh:
      def forward(self, Z):
          self.Z = Z
          self.A = np.sinh(Z) / np.cosh(Z)
          return self.A

      def backward(self, dLdA):
          dAdZ = 1 / np.cosh(self.Z) ** 2
          dLdZ = dLdA * dAdZ
          return dLdZ
wrong:
- about: "Evaluates the slope at the output instead of the input."
  slips:
  - replace: "np.cosh(self.Z)"
    with: "np.cosh(self.A)"
    at:
    - "dAdZ = 1 / np.cosh(self.A) ** 2"
    kinds: [wrong-variable, wrong-local-derivative]
