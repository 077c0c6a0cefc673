right: |
  import numpy as np


  class CrossEntropy:
      def forward(self, A, Y):
          exponentials = np.exp(A - A.max(axis=1, keepdims=True))
          self.P = exponentials / exponentials.sum(axis=1, keepdims=True)
          self.Y = Y
          per_row = -np.sum(Y * np.log(self.P), axis=1)
          return per_row.mean()

      def backward(self):
          batch = self.Y.shape[0]
          residual = self.P - self.Y
          return residual / batch
wrong:
  - about: "Normalises down the columns."
    slips:
      - replace: "self.P = exponentials / exponentials.sum(axis=1, keepdims=True)"
        with: "self.P = exponentials / exponentials.sum(axis=0, keepdims=True)"
        at: ["self.P = exponentials / exponentials.sum(axis=0, keepdims=True)"]
        kinds: ["wrong-axis", "wrong-forward"]
  - about: "Divides by the number of classes, and subtracts the wrong way round."
    slips:
      - replace: "batch = self.Y.shape[0]"
        with: "batch = self.Y.shape[1]"
        at: ["batch = self.Y.shape[1]"]
        kinds: ["wrong-scale", "wrong-index", "wrong-axis"]
      - replace: "residual = self.P - self.Y"
        with: "residual = self.Y - self.P"
        at: ["residual = self.Y - self.P"]
        kinds: ["wrong-sign"]
