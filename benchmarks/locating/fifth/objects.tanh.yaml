right: |
  import numpy as np


  class Tanh:
      def forward(self, Z):
          up, down = np.exp(Z), np.exp(-Z)
          A = (up - down) / (up + down)
          self.saved = A
          return A

      def backward(self, dLdA):
          dAdZ = (1 + self.saved) * (1 - self.saved)
          return dAdZ * dLdA
wrong:
- about: "Saves the input where the backward pass needs the output."
  slips:
  - replace: "self.saved = A"
    with: "self.saved = Z"
    at: ["self.saved = Z", "dAdZ = (1 + self.saved) * (1 - self.saved)"]
    kinds: ["wrong-variable", "wrong-local-derivative"]
