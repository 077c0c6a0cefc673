right: |
  import numpy as np


  def affine_forward(x, w, b):
      out = x.dot(w) + b.reshape(1, -1)
      cache = (x, w, b)
      return out, cache


  def affine_backward(dout, cache):
      """Returns (dx, dw, db)."""
      x, w, b = cache
      dx = dout.dot(w.T)
      dw = x.T.dot(dout)
      db = np.sum(dout, axis=0)
      return dx, dw, db
wrong:
- about: Sums the bias's gradient over the outputs instead of the batch.
  slips:
  - replace: np.sum(dout, axis=0)
    with: np.sum(dout, axis=1)
    at:
    - db = np.sum(dout, axis=1)
    kinds:
    - wrong-axis
