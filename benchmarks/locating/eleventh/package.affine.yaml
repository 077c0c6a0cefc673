right: |
  import numpy as np


  def affine_forward(x, w, b):
      out = x.dot(w) + b
      return out, {"x": x, "w": w}


  def affine_backward(dout, cache):
      """Returns (dx, dw, db)."""
      dx = dout.dot(cache["w"].T)
      dw = cache["x"].T.dot(dout)
      db = np.ones(len(dout)).dot(dout)
      return dx, dw, db
wrong:
- about: Takes the bias's local derivative for its gradient.
  slips:
  - replace: np.ones(len(dout)).dot(dout)
    with: np.ones(dout.shape[1])
    at:
    - db = np.ones(dout.shape[1])
    kinds:
    - upstream-ignored
