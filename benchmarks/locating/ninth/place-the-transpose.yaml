right: |
  import numpy as np


  def linear_backward(dout, x, W, b):
      dx = np.zeros(x.shape)
      dW = np.zeros(W.shape)
      db = np.zeros(b.shape)
      for n, (x_n, g_n) in enumerate(zip(x, dout)):
          dx[n] = W.dot(g_n)
          dW += np.outer(x_n, g_n)
          db += g_n
      return dx, dW, db
wrong:
- about: "Takes the outer product in the wrong order."
  slips:
  - replace: "np.outer(x_n, g_n)"
    with: "np.outer(g_n, x_n)"
    at:
    - "dW += np.outer(g_n, x_n)"
    kinds: [misplaced-transpose]
- about: "The bias update has slipped out of the loop, and sees only the last row."
  slips:
  - replace: "        db += g_n"
    with: "    db += g_n"
    at:
    - "db += g_n"
    kinds: [missing-term, overwritten-gradient, wrong-index]
