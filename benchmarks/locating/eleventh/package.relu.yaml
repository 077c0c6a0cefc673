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


  def relu_forward(x):
      dead = x <= 0
      out = x.copy()
      out[dead] = 0
      return out, dead


  def relu_backward(dout, cache):
      return np.where(cache, 0.0, dout)
wrong:
- about: Forgets that the cached mask marks the dead units.
  slips:
  - replace: np.where(cache, 0.0, dout)
    with: np.where(cache, dout, 0.0)
    at:
    - return np.where(cache, dout, 0.0)
    kinds:
    - wrong-condition
