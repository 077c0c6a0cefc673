right: |
  import numpy as np


  class Linear:
      def __init__(self, in_features, out_features):
          self.W = np.zeros((out_features, in_features))
          self.b = np.zeros((out_features, 1))

      def forward(self, A):
          self.A = A
          self.ones = np.ones((A.shape[0], 1))
          Z = A @ self.W.T + self.ones @ self.b.T
          return Z

      def backward(self, dLdZ):
          self.dLdW = dLdZ.T @ self.A
          self.dLdb = dLdZ.T @ self.ones
          dLdA = dLdZ @ self.W
          return dLdA
wrong:
  - about: "Sends the gradient back through the weights' gradient."
    slips:
      - replace: "dLdA = dLdZ @ self.W"
        with: "dLdA = dLdZ @ self.dLdW"
        at: ["dLdA = dLdZ @ self.dLdW"]
        kinds: ["wrong-variable"]
  - about: "Forgets the bias going forwards, and averages dLdW."
    slips:
      - replace: "Z = A @ self.W.T + self.ones @ self.b.T"
        with: "Z = A @ self.W.T"
        at: ["Z = A @ self.W.T"]
        kinds: ["missing-term", "wrong-forward"]
      - replace: "self.dLdW = dLdZ.T @ self.A"
        with: "self.dLdW = dLdZ.T @ self.A / len(self.A)"
        at: ["self.dLdW = dLdZ.T @ self.A / len(self.A)"]
        kinds: ["wrong-scale"]
