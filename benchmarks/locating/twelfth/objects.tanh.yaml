right: |
  import numpy as np


  class Tanh:
      def forward(self, Z):
          up, down = np.exp(Z), np.exp(-Z)
          self.cosh = (up + down) / 2
          return (up - down) / (up + down)

      def backward(self, dLdA):
          dAdZ = 1 / self.cosh**2
          return dLdA * dAdZ
wrong:
- about: Forgets the half in the cosh that is kept for the backward pass.
  slips:
  - replace: (up + down) / 2
    with: up + down
    at:
    - self.cosh = up + down
    kinds:
    - wrong-scale
    - wrong-local-derivative
