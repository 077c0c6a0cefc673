right: |
  import numpy as np


  class CrossEntropy:
      def forward(self, A, Y):
          exponentials = np.exp(A - A.max(axis=1, keepdims=True))
          totals = np.sum(exponentials, axis=1, keepdims=True)
          logp = A - A.max(axis=1, keepdims=True) - np.log(totals)
          self.probs, self.labels = exponentials / totals, Y
          per_example = np.sum(-Y * logp, axis=1)
          return np.mean(per_example)

      def backward(self):
          error = self.probs - self.labels
          return error / len(error)
wrong:
- about: Forgets the shift in the log-probabilities.
  slips:
  - replace: logp = A - A.max(axis=1, keepdims=True) -
    with: logp = A -
    at:
    - logp = A - np.log(totals)
    kinds:
    - wrong-forward
    - missing-term
- about: Averages over the classes, and takes labels minus probabilities.
  slips:
  - replace: np.sum(-Y
    with: np.mean(-Y
    at:
    - per_example = np.mean(-Y * logp, axis=1)
    kinds:
    - wrong-forward
    - wrong-scale
  - replace: self.probs - self.labels
    with: self.labels - self.probs
    at:
    - error = self.labels - self.probs
    kinds:
    - wrong-sign
