right: |
  import numpy as np


  def as_rows(x):
      return x.reshape(x.shape[0], -1)


  def affine_forward(x, w, b):
      rows = as_rows(x)
      y = np.einsum("nd,dm->nm", rows, w)
      y = y + b
      return y, (rows, w, b, x.shape)


  def affine_backward(dout, cache):
      rows, w, b, shape = cache
      d_rows = np.einsum("nm,dm->nd", dout, w)
      d_w = np.einsum("nd,nm->dm", rows, dout)
      d_b = np.sum(dout, axis=0)
      return d_rows.reshape(shape), d_w, d_b
wrong:
- about: Takes the bias gradient to be all ones.
  slips:
  - replace: np.sum(dout, axis=0)
    with: np.ones_like(b)
    at:
    - d_b = np.ones_like(b)
    kinds:
    - upstream-ignored
