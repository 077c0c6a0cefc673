right: |
  import numpy as np


  def linear_backward(dout, x, W, b):
      dx = np.zeros(x.shape)
      dW = np.zeros(W.shape)
      for n in range(len(x)):
          g = dout[n]
          dx[n] = W @ g
          dW += np.outer(x[n], g)
      db = dout.sum(0)
      return dx, dW, db
wrong:
- about: Multiplies by W on the wrong side.
  slips:
  - replace: W @ g
    with: g @ W
    at:
    - dx[n] = g @ W
    kinds:
    - misplaced-transpose
- about: Sums all of dout for the bias.
  slips:
  - replace: dout.sum(0)
    with: dout.sum()
    at:
    - db = dout.sum()
    kinds:
    - wrong-axis
