right: |
  import numpy as np


  def affine_forward(x, w, b):
      out = x.dot(w)
      out = out + b.reshape(1, -1)
      cache = (x, w, b)
      return out, cache


  def affine_backward(dout, cache):
      """Returns (dx, dw, db)."""
      x, w, b = cache
      dx = np.zeros_like(x)
      dw = np.zeros_like(w)
      db = np.zeros_like(b)
      for i in range(x.shape[0]):
          dx[i] = w.dot(dout[i])
          dw += np.outer(x[i], dout[i])
          db += dout[i]
      return dx, dw, db
wrong:
- about: "Keeps only the last row's share of the weights' gradient."
  slips:
  - replace: "dw += np.outer"
    with: "dw = np.outer"
    at:
    - "dw = np.outer(x[i], dout[i])"
    kinds: [overwritten-gradient]
