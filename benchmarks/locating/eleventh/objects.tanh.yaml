right: |
  import numpy as np


  class Tanh:
      def forward(self, Z):
          up, down = np.exp(Z), np.exp(-Z)
          squashed = (up - down) / (up + down)
          self.memory = squashed
          return squashed

      def backward(self, dLdA):
          slope = 1 - self.memory * self.memory
          return slope * dLdA
wrong:
- about: Remembers the input where the backward pass needs the output.
  slips:
  - replace: self.memory = squashed
    with: self.memory = Z
    at:
    - self.memory = Z
    - slope = 1 - self.memory * self.memory
    kinds:
    - wrong-variable
    - wrong-local-derivative
