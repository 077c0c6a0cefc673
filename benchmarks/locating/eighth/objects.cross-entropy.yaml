right: |
  import numpy as np


  class CrossEntropy:
      @staticmethod
      def softmax(A):
          e = np.exp(A - A.max(axis=1, keepdims=True))
          return e / e.sum(axis=1, keepdims=True)

      def forward(self, A, Y):
          self.N, self.C = A.shape
          self.Y = Y
          self.probs = self.softmax(A)
          per_example = (-Y * np.log(self.probs)).sum(axis=1)
          return per_example.sum() / self.N

      def backward(self):
          dLdA = self.probs - self.Y
          return dLdA / self.N
wrong:
- about: Normalises the softmax over the batch instead of the classes.
  slips:
  - replace: e.sum(axis=1, keepdims=True)
    with: e.sum(axis=0, keepdims=True)
    at:
    - return e / e.sum(axis=0, keepdims=True)
    kinds:
    - wrong-axis
    - wrong-forward
- about: Divides the gradient by the number of classes as well.
  slips:
  - replace: dLdA / self.N
    with: dLdA / (self.N * self.C)
    at:
    - return dLdA / (self.N * self.C)
    kinds:
    - wrong-scale
