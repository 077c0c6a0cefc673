right: |
  import numpy as np


  class Linear:
      def __init__(self, in_features, out_features):
          self.W = np.zeros((out_features, in_features))
          self.b = np.zeros((out_features, 1))

      def forward(self, A):
          self.inputs = A
          self.ones = np.ones((A.shape[0], 1))
          weighted = np.matmul(A, self.W.T)
          shift = np.matmul(self.ones, self.b.T)
          return weighted + shift

      def backward(self, dLdZ):
          dT = dLdZ.T
          self.dLdW = np.matmul(dT, self.inputs)
          self.dLdb = np.matmul(dT, self.ones)
          return np.matmul(dLdZ, self.W)
wrong:
- about: Sends the gradient back through dLdW.
  slips:
  - replace: np.matmul(dLdZ, self.W)
    with: np.matmul(dLdZ, self.dLdW)
    at:
    - return np.matmul(dLdZ, self.dLdW)
    kinds:
    - wrong-variable
- about: Reshapes in place of transposing.
  slips:
  - replace: dT = dLdZ.T
    with: dT = dLdZ.reshape(self.W.shape[0], -1)
    at:
    - dT = dLdZ.reshape(self.W.shape[0], -1)
    kinds:
    - misplaced-transpose
