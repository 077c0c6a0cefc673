right: |
  import numpy as np


  class CrossEntropy:
      def forward(self, A, Y):
          exponentials = np.exp(A - A.max(axis=1, keepdims=True))
          self.softmax = exponentials / exponentials.sum(axis=1, keepdims=True)
          self.Y = Y
          self.N = A.shape[0]
          losses = -np.log((Y * self.softmax).sum(axis=1))
          return losses.sum() / self.N

      def backward(self):
          return (self.softmax - self.Y) / self.N
wrong:
- about: Normalises down the batch.
  slips:
  - replace: exponentials.sum(axis=1
    with: exponentials.sum(axis=0
    at:
    - self.softmax = exponentials / exponentials.sum(axis=0, keepdims=True)
    kinds:
    - wrong-axis
    - wrong-forward
- about: Does not divide the gradient by the batch size.
  slips:
  - replace: (self.softmax - self.Y) / self.N
    with: self.softmax - self.Y
    at:
    - return self.softmax - self.Y
    kinds:
    - wrong-scale
