right: |
  import numpy as np


  class Linear:
      def __init__(self, in_features, out_features):
          self.W = np.zeros((out_features, in_features))
          self.b = np.zeros((out_features, 1))

      def forward(self, A):
          # I think in columns: Z^T = W A^T + b 1^T
          self.cols = A.T
          self.ones = np.ones((A.shape[0], 1))
          Zt = self.W @ self.cols + self.b @ self.ones.T
          return Zt.T

      def backward(self, dLdZ):
          G = dLdZ.T
          self.dLdW = G @ self.cols.T
          self.dLdb = G @ self.ones
          dcols = self.W.T @ G
          return dcols.T
wrong:
- about: "Forgets to turn the input's gradient back into rows."
  slips:
  - replace: "return dcols.T"
    with: "return dcols"
    at:
    - "return dcols"
    kinds: [misplaced-transpose, wrong-shape]
- about: "Averages the weight gradient over the batch, and sums the bias gradient over the outputs."
  slips:
  - replace: "G @ self.cols.T"
    with: "G @ self.cols.T / len(dLdZ)"
    at:
    - "self.dLdW = G @ self.cols.T / len(dLdZ)"
    kinds: [wrong-scale]
  - replace: "G @ self.ones"
    with: "dLdZ.sum(axis=1, keepdims=True)"
    at:
    - "self.dLdb = dLdZ.sum(axis=1, keepdims=True)"
    kinds: [wrong-axis]
