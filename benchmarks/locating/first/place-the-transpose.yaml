right: |
  import numpy as np


  def linear_backward(dout, x, W, b):
      dx = dout @ W.T
      dW = x.T @ dout
      db = np.sum(dout, axis=0)
      return dx, dW, db
wrong:
- about: Transposes the wrong factor of dW.
  slips:
  - replace: x.T @ dout
    with: dout.T @ x
    at:
    - dW = dout.T @ x
    kinds:
    - misplaced-transpose
- about: Averages the bias gradient over the batch.
  slips:
  - replace: np.sum(dout, axis=0)
    with: np.mean(dout, axis=0)
    at:
    - db = np.mean(dout, axis=0)
    kinds:
    - wrong-scale
