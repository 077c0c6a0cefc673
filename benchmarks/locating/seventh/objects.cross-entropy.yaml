right: |
  import numpy as np


  class CrossEntropy:
      def softmax(self, A):
          e = np.exp(A - np.max(A, axis=1, keepdims=True))
          denom = np.sum(e, axis=1, keepdims=True)
          return e / denom

      def forward(self, A, Y):
          self.N, self.C = A.shape
          self.Y = Y
          self.probs = self.softmax(A)
          per_example = np.sum(-Y * np.log(self.probs), axis=1)
          L = np.sum(per_example) / self.N
          return L

      def backward(self):
          diff = self.probs - self.Y
          dLdA = diff / self.N
          return dLdA
wrong:
- about: "Normalises the softmax down the batch."
  slips:
  - replace: "np.sum(e, axis=1"
    with: "np.sum(e, axis=0"
    at:
    - "denom = np.sum(e, axis=0, keepdims=True)"
    kinds: [wrong-axis, wrong-forward]
- about: "Loses the loss's minus, and divides the gradient by all the elements as for the squared error."
  slips:
  - replace: "-Y * np.log"
    with: "Y * np.log"
    at:
    - "per_example = np.sum(Y * np.log(self.probs), axis=1)"
    kinds: [wrong-sign, wrong-forward]
  - replace: "diff / self.N"
    with: "diff / (self.N * self.C)"
    at:
    - "dLdA = diff / (self.N * self.C)"
    kinds: [wrong-scale]
