right: |
  import numpy as np


  def affine_forward(x, w, b):
      flat = x.reshape(x.shape[0], -1)
      out = flat @ w + b
      return out, (x, w)


  def affine_backward(dout, cache):
      x, w = cache
      flat = x.reshape(x.shape[0], -1)
      dx = (dout @ w.T).reshape(x.shape)
      dw = flat.T @ dout
      db = dout.sum(axis=0)
      return dx, dw, db
wrong:
- about: Averages the weight gradient over the batch.
  slips:
  - replace: flat.T @ dout
    with: flat.T @ dout / x.shape[0]
    at:
    - dw = flat.T @ dout / x.shape[0]
    kinds:
    - wrong-scale
