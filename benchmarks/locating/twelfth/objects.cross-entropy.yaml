right: |
  import numpy as np


  class CrossEntropy:
      @staticmethod
      def proportions(counts):
          return counts / counts.sum(axis=1, keepdims=True)

      def forward(self, A, Y):
          """The mean over the batch. A holds scores, and each row of Y is one-hot."""
          exponentials = np.exp(A - A.max(axis=1, keepdims=True))
          self.expected = self.proportions(exponentials)
          self.observed = Y
          per_sample = -np.log((self.expected * Y).sum(axis=1))
          return per_sample.mean()

      def backward(self):
          N, C = self.observed.shape
          excess = self.expected - self.observed
          return excess / N
wrong:
- about: Normalises down the columns.
  slips:
  - replace: counts.sum(axis=1,
    with: counts.sum(axis=0,
    at:
    - return counts / counts.sum(axis=0, keepdims=True)
    kinds:
    - wrong-axis
    - wrong-forward
- about: Divides the gradient by the classes too.
  slips:
  - replace: excess / N
    with: excess / (N * C)
    at:
    - return excess / (N * C)
    kinds:
    - wrong-scale
