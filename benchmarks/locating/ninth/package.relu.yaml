right: |
  import numpy as np


  def affine_forward(x, w, b):
      return np.dot(x, w) + b, (x, w)


  def affine_backward(dout, cache):
      x, w = cache
      return np.dot(dout, w.T), np.dot(x.T, dout), np.sum(dout, 0)


  def relu_forward(x):
      dead = x <= 0
      out = x.copy()
      out[dead] = 0
      return out, dead


  def relu_backward(dout, cache):
      dead = cache
      dx = np.where(dead, 0, dout)
      return dx
wrong:
- about: "Lets the gradient through the inactive units instead of the active ones."
  slips:
  - replace: "np.where(dead, 0, dout)"
    with: "np.where(dead, dout, 0)"
    at:
    - "dx = np.where(dead, dout, 0)"
    kinds: [wrong-condition]
