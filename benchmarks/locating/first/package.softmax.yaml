right: |
  import numpy as np


  def softmax_loss(x, y):
      rows = np.arange(len(y))
      shifted = x - x.max(axis=1, keepdims=True)
      log_probs = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
      loss = -log_probs[rows, y].mean()
      dx = np.exp(log_probs)
      dx[rows, y] -= 1
      dx /= len(y)
      return loss, dx
wrong:
- about: Subtracts one from whole columns, and sums the loss over the batch.
  slips:
  - replace: dx[rows, y] -= 1
    with: dx[:, y] -= 1
    at:
    - dx[:, y] -= 1
    kinds:
    - wrong-index
  - replace: y].mean()
    with: y].sum()
    at:
    - loss = -log_probs[rows, y].sum()
    kinds:
    - wrong-forward
    - wrong-scale
- about: Divides by the batch size before subtracting one.
  slips:
  - replace: |2
          dx[rows, y] -= 1
          dx /= len(y)
    with: |2
          dx /= len(y)
          dx[rows, y] -= 1
    at:
    - dx /= len(y)
    - dx[rows, y] -= 1
    kinds:
    - wrong-scale
    - wrong-local-derivative
