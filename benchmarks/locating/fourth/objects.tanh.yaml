right: |
  import numpy as np


  class Tanh:
      def forward(self, Z):
          A = np.tanh(Z)
          self.saved = A
          return A

      def backward(self, dLdA):
          dAdZ = 1 - np.square(self.saved)
          return dLdA * dAdZ
wrong:
  - about: "Saves the input where the output is needed."
    slips:
      - replace: "self.saved = A"
        with: "self.saved = Z"
        at: ["self.saved = Z"]
        kinds: ["wrong-variable", "wrong-local-derivative"]
