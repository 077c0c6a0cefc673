right: |
  import numpy as np


  class Linear:
      def __init__(self, in_features, out_features):
          self.W = np.zeros((out_features, in_features))
          self.b = np.zeros((out_features, 1))

      def forward(self, A):
          self.A = A
          Z = A @ self.W.T + self.b.T
          return Z

      def backward(self, dLdZ):
          self.dLdW = dLdZ.T @ self.A
          self.dLdb = dLdZ.sum(axis=0).reshape(-1, 1)
          dLdA = dLdZ @ self.W
          return dLdA
wrong:
- about: Sums the bias gradient over the features.
  slips:
  - replace: axis=0
    with: axis=1
    at:
    - self.dLdb = dLdZ.sum(axis=1).reshape(-1, 1)
    kinds:
    - wrong-axis
- about: Forgets the bias, and builds the weight gradient transposed.
  slips:
  - replace: ' + self.b.T'
    with: ''
    at:
    - Z = A @ self.W.T
    kinds:
    - missing-term
    - wrong-forward
  - replace: dLdZ.T @ self.A
    with: self.A.T @ dLdZ
    at:
    - self.dLdW = self.A.T @ dLdZ
    kinds:
    - misplaced-transpose
    - wrong-shape
