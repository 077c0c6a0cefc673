right: |
  import numpy as np


  class Tanh:
      def forward(self, Z):
          self.Z = Z
          self.A = np.sinh(Z) / np.cosh(Z)
          return self.A

      def backward(self, dLdA):
          dAdZ = 1 - np.square(self.A)
          dLdZ = dLdA * dAdZ
          return dLdZ
wrong:
- about: Uses the sigmoid's slope for tanh.
  slips:
  - replace: 1 - np.square(self.A)
    with: self.A * (1 - self.A)
    at:
    - dAdZ = self.A * (1 - self.A)
    kinds:
    - wrong-local-derivative
