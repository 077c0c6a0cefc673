right: |
  import numpy as np


  class Tanh:
      def forward(self, Z):
          pos, neg = np.exp(Z), np.exp(-Z)
          self.out = (pos - neg) / (pos + neg)
          return self.out

      def backward(self, dLdA):
          dAdZ = 1 - self.out * self.out
          return dLdA * dAdZ
wrong:
- about: "Applies tanh again to the stored output."
  slips:
  - replace: "1 - self.out * self.out"
    with: "1 - np.tanh(self.out) ** 2"
    at:
    - "dAdZ = 1 - np.tanh(self.out) ** 2"
    kinds: [wrong-local-derivative, wrong-variable]
