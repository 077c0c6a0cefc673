right: |
  import numpy as np


  def unbroadcast(dout, shape):
      missing = dout.ndim - len(shape)
      lined_up = (1,) * missing + tuple(shape)
      axes = []
      for k in range(dout.ndim):
          if lined_up[k] != dout.shape[k]:
              axes.append(k)
      summed = np.sum(dout, axis=tuple(axes))
      return np.reshape(summed, shape)
wrong:
- about: Lines the shapes up on the left instead of the right.
  slips:
  - replace: (1,) * missing + tuple(shape)
    with: tuple(shape) + (1,) * missing
    at:
    - lined_up = tuple(shape) + (1,) * missing
    kinds:
    - wrong-axis
    - wrong-index
- about: Does not put the stretched axes back.
  slips:
  - replace: return np.reshape(summed, shape)
    with: return summed
    at:
    - return summed
    - summed = np.sum(dout, axis=tuple(axes))
    kinds:
    - wrong-shape
