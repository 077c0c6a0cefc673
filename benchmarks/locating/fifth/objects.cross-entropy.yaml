right: |
  import numpy as np


  class CrossEntropy:
      def forward(self, A, Y):
          exponentials = np.exp(A - A.max(axis=1, keepdims=True))
          totals = np.sum(exponentials, axis=1, keepdims=True)
          self.softmax = exponentials / totals
          self.labels = Y
          self.N, self.C = A.shape
          per_row = -(Y * np.log(self.softmax)).sum(axis=1)
          return per_row.mean()

      def backward(self):
          gap = self.softmax - self.labels
          dLdA = gap / self.N
          return dLdA
wrong:
- about: "Normalises down the columns."
  slips:
  - replace: "np.sum(exponentials, axis=1"
    with: "np.sum(exponentials, axis=0"
    at: ["totals = np.sum(exponentials, axis=0, keepdims=True)"]
    kinds: ["wrong-axis", "wrong-forward"]
- about: "Unpacks the shape in the wrong order."
  slips:
  - replace: "self.N, self.C = A.shape"
    with: "self.C, self.N = A.shape"
    at: ["self.C, self.N = A.shape"]
    kinds: ["wrong-scale", "wrong-variable", "wrong-index"]
