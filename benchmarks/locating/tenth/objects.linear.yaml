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
          Z = np.dot(A, self.W.T)
          Z = Z + np.dot(self.ones, self.b.T)
          return Z

      def backward(self, dLdZ):
          dLdA = np.dot(dLdZ, self.W)
          self.dLdW = np.dot(dLdZ.T, self.A)
          self.dLdb = np.dot(dLdZ.T, self.ones)
          return dLdA
wrong:
- about: Uses the formula for weights that are stored the other way round.
  slips:
  - replace: np.dot(dLdZ.T, self.A)
    with: np.dot(self.A.T, dLdZ)
    at:
    - self.dLdW = np.dot(self.A.T, dLdZ)
    kinds:
    - misplaced-transpose
    - wrong-shape
- about: Averages the bias gradient, and returns the incoming gradient.
  slips:
  - replace: np.dot(dLdZ.T, self.ones)
    with: np.dot(dLdZ.T, self.ones) / self.N
    at:
    - self.dLdb = np.dot(dLdZ.T, self.ones) / self.N
    kinds:
    - wrong-scale
  - replace: return dLdA
    with: return dLdZ
    at:
    - return dLdZ
    kinds:
    - wrong-variable
