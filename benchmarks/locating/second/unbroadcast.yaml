right: |
  import numpy as np


  def unbroadcast(dout, shape):
      extra = dout.ndim - len(shape)
      padded = (1,) * extra + tuple(shape)
      axes = tuple(k for k in range(dout.ndim) if padded[k] != dout.shape[k])
      total = np.sum(dout, axis=axes)
      return np.reshape(total, shape)
wrong:
- about: Lines the shapes up on the left.
  slips:
  - replace: (1,) * extra + tuple(shape)
    with: tuple(shape) + (1,) * extra
    at:
    - padded = tuple(shape) + (1,) * extra
    kinds:
    - wrong-axis
    - wrong-index
- about: Averages the copies.
  slips:
  - replace: np.sum(dout
    with: np.mean(dout
    at:
    - total = np.mean(dout, axis=axes)
    kinds:
    - wrong-scale
