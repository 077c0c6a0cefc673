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
- about: The weights' gradient follows the x @ W convention, and comes out transposed.
  slips:
  - replace: dLdZ.T @ self.A
    with: self.A.T @ dLdZ
    at:
    - self.dLdW = self.A.T @ dLdZ
    kinds:
    - misplaced-transpose
    - wrong-shape
- about: Averages the bias's gradient over the batch, and returns the incoming gradient.
  slips:
  - replace: dLdZ.T @ self.Ones
    with: dLdZ.T @ self.Ones / self.N
    at:
    - self.dLdb = dLdZ.T @ self.Ones / self.N
    kinds:
    - wrong-scale
  - replace: return dLdA
    with: return dLdZ
    at:
    - return dLdZ
    kinds:
    - wrong-variable
