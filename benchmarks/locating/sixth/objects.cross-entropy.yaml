right: |
  import numpy as np


  class CrossEntropy:
      def _log_softmax(self, A):
          shifted = A - np.max(A, axis=1, keepdims=True)
          norm = np.exp(shifted).sum(axis=1, keepdims=True)
          return shifted - np.log(norm)

      def forward(self, A, Y):
          self.N, self.C = A.shape
          self.Y = Y
          self.logp = self._log_softmax(A)
          per_row = -(Y * self.logp).sum(axis=1)
          return per_row.mean()

      def backward(self):
          probs = np.exp(self.logp)
          dLdA = probs - self.Y
          dLdA = dLdA / self.N
          return dLdA
wrong:
- about: Normalises over the batch.
  slips:
  - replace: np.exp(shifted).sum(axis=1
    with: np.exp(shifted).sum(axis=0
    at:
    - norm = np.exp(shifted).sum(axis=0, keepdims=True)
    kinds:
    - wrong-axis
    - wrong-forward
- about: Uses log-probabilities as probabilities, and divides by the classes too.
  slips:
  - replace: probs = np.exp(self.logp)
    with: probs = self.logp
    at:
    - probs = self.logp
    - dLdA = probs - self.Y
    kinds:
    - wrong-variable
    - wrong-local-derivative
  - replace: dLdA / self.N
    with: dLdA / (self.N * self.C)
    at:
    - dLdA = dLdA / (self.N * self.C)
    kinds:
    - wrong-scale
