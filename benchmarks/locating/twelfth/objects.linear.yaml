right: |
  import numpy as np


  class Linear:
      def __init__(self, in_features, out_features):
          self.W = np.zeros((out_features, in_features))
          self.b = np.zeros((out_features, 1))

      def forward(self, A):
          # I work with column vectors, as in the textbook
          self.columns = A.T
          Zt = self.W @ self.columns + self.b
          return Zt.T

      def backward(self, dLdZ):
          """Returns dLdA, and sets self.dLdW and self.dLdb."""
          G = dLdZ.T
          ones = np.ones((G.shape[1], 1))
          self.dLdW = G @ self.columns.T
          self.dLdb = G @ ones
          dLdA = self.W.T @ G
          return dLdA.T
wrong:
- about: Does not turn dLdA back into rows.
  slips:
  - replace: return dLdA.T
    with: return dLdA
    at:
    - return dLdA
    kinds:
    - misplaced-transpose
    - wrong-shape
- about: Averages dLdW over the batch, and takes the bias gradient from the first sample only.
  slips:
  - replace: G @ self.columns.T
    with: G @ self.columns.T / len(dLdZ)
    at:
    - self.dLdW = G @ self.columns.T / len(dLdZ)
    kinds:
    - wrong-scale
  - replace: G @ ones
    with: G[:, :1]
    at:
    - self.dLdb = G[:, :1]
    kinds:
    - wrong-axis
    - wrong-index
    - missing-term
