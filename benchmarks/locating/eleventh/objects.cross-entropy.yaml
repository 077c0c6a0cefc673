right: |
  import numpy as np


  class CrossEntropy:
      @staticmethod
      def _softmax(scores):
          exponentials = np.exp(scores - scores.max(axis=1, keepdims=True))
          totals = exponentials.sum(axis=1, keepdims=True)
          return exponentials / totals

      def forward(self, A, Y):
          """The mean over the batch. A holds scores, and each row of Y is one-hot."""
          self.batch_size = A.shape[0]
          self.targets = Y
          self.probs = self._softmax(A)
          p_true = (self.probs * Y).sum(axis=1)
          return np.mean(-np.log(p_true))

      def backward(self):
          diff = self.probs - self.targets
          return diff / self.batch_size
wrong:
- about: Normalises the softmax down the columns.
  slips:
  - replace: exponentials.sum(axis=1,
    with: exponentials.sum(axis=0,
    at:
    - totals = exponentials.sum(axis=0, keepdims=True)
    kinds:
    - wrong-axis
    - wrong-forward
- about: Takes the number of elements for the batch size.
  slips:
  - replace: A.shape[0]
    with: A.size
    at:
    - self.batch_size = A.size
    - return diff / self.batch_size
    kinds:
    - wrong-scale
