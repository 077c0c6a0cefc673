right: |
  """Each forward pass returns (out, cache), and its backward pass is given that cache."""

  import numpy as np


  def affine_forward(x, w, b):
      # put the intercept in the design matrix, as in regression
      design = np.column_stack([np.ones(len(x)), x])
      coef = np.vstack([b, w])
      return design @ coef, (design, coef)


  def affine_backward(dout, cache):
      """Returns (dx, dw, db)."""
      design, coef = cache
      dcoef = design.T @ dout
      db = dcoef[0]
      dw = dcoef[1:]
      dx = dout @ coef[1:].T
      return dx, dw, db


  def relu_forward(x):
      raise NotImplementedError


  def relu_backward(dout, cache):
      raise NotImplementedError


  def softmax_loss(x, y):
      raise NotImplementedError
wrong:
- about: Drops the last row of the coefficients, though the intercept is the first.
  slips:
  - replace: coef[1:].T
    with: coef[:-1].T
    at:
    - dx = dout @ coef[:-1].T
    kinds:
    - wrong-index
