right: |
  import numpy as np


  class CrossEntropy:
      def softmax(self, A):
          e = np.exp(A - A.max(axis=1, keepdims=True))
          totals = np.sum(e, axis=1, keepdims=True)
          return e / totals

      def forward(self, A, Y):
          self.N, self.C = A.shape
          self.labels = Y
          self.probs = self.softmax(A)
          per_example = -(Y * np.log(self.probs)).sum(axis=1)
          return per_example.mean()

      def backward(self):
          dLdA = self.probs - self.labels
          return dLdA / self.N
wrong:
- about: Normalises the softmax down the columns.
  slips:
  - replace: np.sum(e, axis=1
    with: np.sum(e, axis=0
    at:
    - totals = np.sum(e, axis=0, keepdims=True)
    kinds:
    - wrong-axis
    - wrong-forward
- about: Divides the gradient by the number of all elements.
  slips:
  - replace: dLdA / self.N
    with: dLdA / (self.N * self.C)
    at:
    - return dLdA / (self.N * self.C)
    kinds:
    - wrong-scale
