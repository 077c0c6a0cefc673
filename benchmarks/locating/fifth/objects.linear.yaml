right: |
  import numpy as np


  class Linear:
      def __init__(self, in_features, out_features):
          self.W = np.zeros((out_features, in_features))
          self.b = np.zeros((out_features, 1))

      def forward(self, A):
          self.last_input = A
          self.ones = np.ones((A.shape[0], 1))
          Z = np.matmul(A, self.W.T) + np.matmul(self.ones, self.b.T)
          return Z

      def backward(self, dLdZ):
          per_unit = dLdZ.T
          self.dLdW = np.matmul(per_unit, self.last_input)
          self.dLdb = np.matmul(per_unit, self.ones)
          dLdA = np.matmul(dLdZ, self.W)
          return dLdA
wrong:
- about: "The bias gradient is flat rather than a column."
  slips:
  - replace: "np.matmul(per_unit, self.ones)"
    with: "per_unit.sum(axis=1)"
    at: ["self.dLdb = per_unit.sum(axis=1)"]
    kinds: ["wrong-shape"]
- about: "Divides dLdW by the batch size, and transposes W on the way back."
  slips:
  - replace: "np.matmul(per_unit, self.last_input)"
    with: "np.matmul(per_unit, self.last_input) / len(dLdZ)"
    at: ["self.dLdW = np.matmul(per_unit, self.last_input) / len(dLdZ)"]
    kinds: ["wrong-scale"]
  - replace: "np.matmul(dLdZ, self.W)"
    with: "np.matmul(dLdZ, self.W.T)"
    at: ["dLdA = np.matmul(dLdZ, self.W.T)"]
    kinds: ["misplaced-transpose"]
