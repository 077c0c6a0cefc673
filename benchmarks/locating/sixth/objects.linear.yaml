right: |
  import numpy as np


  class Linear:
      def __init__(self, in_features, out_features):
          self.W = np.zeros((out_features, in_features))
          self.b = np.zeros((out_features, 1))

      def forward(self, A):
          self.A = A
          self.N = A.shape[0]
          self.ones = np.ones((self.N, 1))
          Z = self.A @ self.W.T + self.ones @ self.b.T
          return Z

      def backward(self, dLdZ):
          dLdA = np.einsum("no,oi->ni", dLdZ, self.W)
          self.dLdW = np.einsum("no,ni->oi", dLdZ, self.A)
          self.dLdb = dLdZ.T @ self.ones
          return dLdA
wrong:
- about: Divides the weight's gradient by the batch size.
  slips:
  - replace: dLdZ, self.A)
    with: dLdZ, self.A) / self.N
    at:
    - self.dLdW = np.einsum("no,ni->oi", dLdZ, self.A) / self.N
    kinds:
    - wrong-scale
- about: Gives the bias's gradient as a row.
  slips:
  - replace: dLdZ.T @ self.ones
    with: self.ones.T @ dLdZ
    at:
    - self.dLdb = self.ones.T @ dLdZ
    kinds:
    - wrong-shape
    - misplaced-transpose
