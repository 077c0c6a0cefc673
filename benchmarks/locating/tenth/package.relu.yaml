right: |
  import numpy as np


  def affine_forward(x, w, b):
      out = b + x @ w
      return out, (x, w)


  def affine_backward(dout, cache):
      inp, weights = cache
      return dout @ weights.T, inp.T @ dout, np.sum(dout, axis=0)


  def relu_forward(x):
      off = x <= 0
      out = x.copy()
      out[off] = 0
      return out, off


  def relu_backward(dout, cache):
      dx = dout.copy()
      dx[cache] = 0
      return dx
wrong:
- about: Treats the cached mask as if it were the input.
  slips:
  - replace: dx[cache] = 0
    with: dx[cache <= 0] = 0
    at:
    - dx[cache <= 0] = 0
    kinds:
    - wrong-condition
