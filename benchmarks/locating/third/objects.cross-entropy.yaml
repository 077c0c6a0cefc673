right: |
  import numpy as np


  class CrossEntropy:
      def forward(self, A, Y):
          exponentials = np.exp(A - A.max(axis=1, keepdims=True))
          P = exponentials / exponentials.sum(axis=1)[:, np.newaxis]
          picked = np.arange(len(A)), Y.argmax(axis=1)
          self.cache = (P, picked)
          return -np.log(P[picked]).mean()

      def backward(self):
          P, picked = self.cache
          dLdA = P.copy()
          dLdA[picked] -= 1.0
          dLdA /= P.shape[0]
          return dLdA
wrong:
- about: Caches the exponentials from before normalising.
  slips:
  - replace: self.cache = (P,
    with: self.cache = (exponentials,
    at:
    - self.cache = (exponentials, picked)
    kinds:
    - wrong-variable
- about: Takes the mean before the log, and divides the gradient by every element.
  slips:
  - replace: np.log(P[picked]).mean()
    with: np.log(P[picked].mean())
    at:
    - return -np.log(P[picked].mean())
    kinds:
    - wrong-forward
  - replace: P.shape[0]
    with: P.size
    at:
    - dLdA /= P.size
    kinds:
    - wrong-scale
