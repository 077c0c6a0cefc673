right: |
  import numpy as np


  class Linear:
      def __init__(self, in_features, out_features):
          self.W = np.zeros((out_features, in_features))
          self.b = np.zeros((out_features, 1))

      def forward(self, A):
          self.x = A.copy()
          return (self.W.dot(A.T) + self.b).T

      def backward(self, dLdZ):
          self.dLdW = np.zeros(self.W.shape)
          self.dLdb = np.zeros(self.b.shape)
          back = np.zeros(self.x.shape)
          for n in range(dLdZ.shape[0]):
              g = dLdZ[n]
              self.dLdW += np.outer(g, self.x[n])
              self.dLdb += g[:, None]
              back[n] = self.W.T.dot(g)
          return back
wrong:
- about: Skips the first example.
  slips:
  - replace: range(dLdZ.shape[0])
    with: range(1, dLdZ.shape[0])
    at:
    - 'for n in range(1, dLdZ.shape[0]):'
    kinds:
    - wrong-index
    - missing-term
- about: Overwrites the bias gradient, and always reads the first input row.
  slips:
  - replace: 'self.dLdb += '
    with: 'self.dLdb = '
    at:
    - self.dLdb = g[:, None]
    kinds:
    - overwritten-gradient
  - replace: self.x[n]
    with: self.x[0]
    at:
    - self.dLdW += np.outer(g, self.x[0])
    kinds:
    - wrong-index
