right: |
  import numpy as np


  def linear_backward(dout, x, W, b):
      N = x.shape[0]
      dx = np.zeros(x.shape)
      dW = np.zeros(W.shape)
      db = np.zeros(b.shape)
      # one example at a time, easier to think about
      for n in range(N):
          g = dout[n]
          dx[n] = W.dot(g)
          dW += np.outer(x[n], g)
          db += g
      return dx, dW, db
wrong:
- about: The outer product is the wrong way round.
  slips:
  - replace: np.outer(x[n], g)
    with: np.outer(g, x[n])
    at:
    - dW += np.outer(g, x[n])
    kinds:
    - misplaced-transpose
- about: Transposes W needlessly, and adds the row's total to every bias.
  slips:
  - replace: W.dot(g)
    with: W.T.dot(g)
    at:
    - dx[n] = W.T.dot(g)
    kinds:
    - misplaced-transpose
  - replace: db += g
    with: db += g.sum()
    at:
    - db += g.sum()
    kinds:
    - wrong-axis
