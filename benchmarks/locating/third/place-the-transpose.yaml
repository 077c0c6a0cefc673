right: |
  import numpy as np


  def linear_backward(dout, x, W, b):
      dx = np.zeros(x.shape)
      dW = np.zeros(W.shape)
      db = np.zeros(b.shape)
      for n in range(len(x)):
          g = dout[n]
          dx[n] = W @ g
          dW += np.outer(x[n], g)
          db += g
      return dx, dW, db
wrong:
- about: Keeps only the last row's contribution to dW.
  slips:
  - replace: dW += np.outer
    with: dW = np.outer
    at:
    - dW = np.outer(x[n], g)
    kinds:
    - overwritten-gradient
- about: The bias line has slipped out of the loop.
  slips:
  - replace: '        db += g'
    with: '    db += g'
    at:
    - db += g
    kinds:
    - missing-term
    - overwritten-gradient
    - other
