right: |
  import numpy as np


  def unbroadcast(dout, shape):
      n_new = dout.ndim - len(shape)
      lined_up = (1,) * n_new + tuple(shape)
      copied = []
      for ax in range(dout.ndim):
          if lined_up[ax] != dout.shape[ax]:
              copied.append(ax)
      summed = np.sum(dout, axis=tuple(copied))
      return np.reshape(summed, shape)
wrong:
- about: Lines the shapes up on the left.
  slips:
  - replace: (1,) * n_new + tuple(shape)
    with: tuple(shape) + (1,) * n_new
    at:
    - lined_up = tuple(shape) + (1,) * n_new
    kinds:
    - wrong-axis
    - wrong-index
- about: Does not restore the axes of length 1.
  slips:
  - replace: return np.reshape(summed, shape)
    with: return summed
    at:
    - return summed
    - summed = np.sum(dout, axis=tuple(copied))
    kinds:
    - wrong-shape
