right: |
  import numpy as np


  class Tanh:
      def forward(self, Z):
          self.A = np.tanh(Z)
          return self.A

      def backward(self, dLdA):
          dAdZ = 1 - self.A**2
          return dLdA * dAdZ
wrong:
- about: Applies tanh again to the saved output.
  slips:
  - replace: 1 - self.A**2
    with: 1 - np.tanh(self.A)**2
    at:
    - dAdZ = 1 - np.tanh(self.A)**2
    kinds:
    - wrong-local-derivative
    - wrong-variable
