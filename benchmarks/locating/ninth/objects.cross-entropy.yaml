right: |
  import numpy as np


  class CrossEntropy:
      @staticmethod
      def _softmax(A):
          shifted = A - np.max(A, axis=1, keepdims=True)
          weights = np.exp(shifted)
          return weights / np.sum(weights, axis=1, keepdims=True)

      def forward(self, A, Y):
          self.N, self.C = A.shape
          self.targets = Y
          self.probs = self._softmax(A)
          per_row = -(Y * np.log(self.probs)).sum(axis=1)
          return per_row.mean()

      def backward(self):
          diff = self.probs - self.targets
          return diff / self.N
wrong:
- about: "Normalises the softmax down the columns."
  slips:
  - replace: "np.sum(weights, axis=1"
    with: "np.sum(weights, axis=0"
    at:
    - "return weights / np.sum(weights, axis=0, keepdims=True)"
    kinds: [wrong-axis, wrong-forward]
- about: "Divides the gradient by every element, as for the squared error."
  slips:
  - replace: "diff / self.N"
    with: "diff / (self.N * self.C)"
    at:
    - "return diff / (self.N * self.C)"
    kinds: [wrong-scale]
