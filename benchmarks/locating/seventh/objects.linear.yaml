right: |
  import numpy as np


  class Linear:
      def __init__(self, in_features, out_features):
          self.W = np.zeros((out_features, in_features))
          self.b = np.zeros((out_features, 1))

      def forward(self, A):
          self.A = A
          self.N = A.shape[0]
          self.Ones = np.ones((self.N, 1))
          Z = self.A @ self.W.T + self.Ones @ self.b.T
          return Z

      def backward(self, dLdZ):
          """Returns dLdA, and sets self.dLdW and self.dLdb."""
          dLdA = dLdZ @ self.W
          self.dLdW = dLdZ.T @ self.A
          self.dLdb = dLdZ.T @ self.Ones
          return dLdA
wrong:
- about: "Averages the weights' gradient over the batch."
  slips:
  - replace: "dLdZ.T @ self.A"
    with: "dLdZ.T @ self.A / self.N"
    at:
    - "self.dLdW = dLdZ.T @ self.A / self.N"
    kinds: [wrong-scale]
- about: "Copies the forward pass's transpose into the input's gradient."
  slips:
  - replace: "dLdA = dLdZ @ self.W"
    with: "dLdA = dLdZ @ self.W.T"
    at:
    - "dLdA = dLdZ @ self.W.T"
    kinds: [misplaced-transpose]
