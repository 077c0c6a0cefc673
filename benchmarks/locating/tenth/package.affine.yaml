right: |
  """Each forward pass returns (out, cache), and its backward pass is given that cache."""

  import numpy as np


  def affine_forward(x, w, b):
      out = np.matmul(x, w)
      out += b
      cache = (x, w, b)
      return out, cache


  def affine_backward(dout, cache):
      """Returns (dx, dw, db)."""
      x, w, b = cache
      dx = np.matmul(dout, w.transpose())
      dw = np.matmul(x.transpose(), dout)
      db = np.ones_like(b) * np.sum(dout, axis=0)
      return dx, dw, db


  def relu_forward(x):
      raise NotImplementedError


  def relu_backward(dout, cache):
      raise NotImplementedError


  def softmax_loss(x, y):
      raise NotImplementedError
wrong:
- about: Gives every bias the sum of all of dout.
  slips:
  - replace: np.sum(dout, axis=0)
    with: np.sum(dout)
    at:
    - db = np.ones_like(b) * np.sum(dout)
    kinds:
    - wrong-axis
