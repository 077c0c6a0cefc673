right: |
  import numpy as np
  # %%
  def reshape_backward(dout, x, shape):
      flat = dout.ravel()
      return flat.reshape(x.shape)

  # %%
  def permute_backward(dout, x, axes):
      here = list(range(x.ndim))
      return np.moveaxis(dout, here, list(axes))

  # %%
  def split_heads_backward(dout, x, heads):
      T, width = x.shape
      K = width // heads
      dx = np.zeros((T, width))
      for h in range(heads):
          start = h * K
          dx[:, start : start + K] = dout[h]
      return dx
wrong:
- about: Steps through the columns by the number of heads.
  slips:
  - replace: start = h * K
    with: start = h * heads
    at:
    - start = h * heads
    kinds:
    - wrong-index
    - wrong-variable
- about: Flattens the transpose of dout, and undoes the permutation by a reshape.
  slips:
  - replace: dout.ravel()
    with: dout.T.ravel()
    at:
    - flat = dout.T.ravel()
    kinds:
    - misplaced-transpose
  - replace: np.moveaxis(dout, here, list(axes))
    with: dout.reshape(x.shape)
    at:
    - return dout.reshape(x.shape)
    kinds:
    - misplaced-transpose
