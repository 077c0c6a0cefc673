right: |
  import numpy as np


  def unbroadcast(dout, shape):
      missing = dout.ndim - len(shape)
      lined_up = (1,) * missing + tuple(shape)
      copied = []
      for ax in range(dout.ndim):
          if lined_up[ax] == 1:
              copied.append(ax)
      folded = np.sum(dout, axis=tuple(copied))
      return np.reshape(folded, shape)
wrong:
- about: Lines the shapes up on the left.
  slips:
  - replace: (1,) * missing + tuple(shape)
    with: tuple(shape) + (1,) * missing
    at:
    - lined_up = tuple(shape) + (1,) * missing
    kinds:
    - wrong-axis
    - wrong-index
- about: Does not restore the axes of length 1.
  slips:
  - replace: return np.reshape(folded, shape)
    with: return folded
    at:
    - return folded
    - folded = np.sum(dout, axis=tuple(copied))
    kinds:
    - wrong-shape
