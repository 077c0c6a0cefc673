right: |
  import numpy as np


  def affine_forward(x, w, b):
      out = x.dot(w)
      out += b
      cache = (x, w, b)
      return out, cache


  def affine_backward(dout, cache):
      x, w, b = cache
      dx = dout.dot(w.T)
      dw = x.T.dot(dout)
      db = np.ones(x.shape[0]).dot(dout)
      return dx, dw, db
wrong:
- about: "Takes the bias's local derivative for its gradient."
  slips:
  - replace: "np.ones(x.shape[0]).dot(dout)"
    with: "np.ones_like(b)"
    at:
    - "db = np.ones_like(b)"
    kinds: [upstream-ignored]
