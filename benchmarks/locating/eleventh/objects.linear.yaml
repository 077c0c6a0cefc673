right: |
  import numpy as np


  class Linear:
      def __init__(self, in_features: int, out_features: int) -> None:
          self.W = np.zeros((out_features, in_features))
          self.b = np.zeros((out_features, 1))
          self._last_input = None

      def forward(self, A: np.ndarray) -> np.ndarray:
          self._last_input = A
          columns = self.W @ A.T + self.b
          return columns.T

      def backward(self, dLdZ: np.ndarray) -> np.ndarray:
          """Returns dLdA, and sets self.dLdW and self.dLdb."""
          grad_columns = dLdZ.T
          self.dLdW = grad_columns @ self._last_input
          self.dLdb = grad_columns.sum(axis=1, keepdims=True)
          return (self.W.T @ grad_columns).T
wrong:
- about: Forgets to transpose the input's gradient back to rows.
  slips:
  - replace: (self.W.T @ grad_columns).T
    with: self.W.T @ grad_columns
    at:
    - return self.W.T @ grad_columns
    kinds:
    - misplaced-transpose
    - wrong-shape
- about: Divides the weight gradient by the batch size, and sums the bias gradient over features.
  slips:
  - replace: grad_columns @ self._last_input
    with: grad_columns @ self._last_input / len(dLdZ)
    at:
    - self.dLdW = grad_columns @ self._last_input / len(dLdZ)
    kinds:
    - wrong-scale
  - replace: sum(axis=1,
    with: sum(axis=0,
    at:
    - self.dLdb = grad_columns.sum(axis=0, keepdims=True)
    kinds:
    - wrong-axis
