right: |
  import numpy as np


  def unbroadcast(dout, shape):
      missing = dout.ndim - len(shape)
      padded = (1,) * missing + tuple(shape)
      axes = []
      for k, (have, want) in enumerate(zip(dout.shape, padded)):
          if want == 1 and have != 1:
              axes.append(k)
      summed = np.sum(dout, axis=tuple(axes))
      return np.reshape(summed, shape)
wrong:
- about: Lines the shapes up on the left.
  slips:
  - replace: (1,) * missing + tuple(shape)
    with: tuple(shape) + (1,) * missing
    at:
    - padded = tuple(shape) + (1,) * missing
    kinds:
    - wrong-axis
    - wrong-index
- about: Does not restore the axes of length 1.
  slips:
  - replace: return np.reshape(summed, shape)
    with: return summed
    at:
    - return summed
    - summed = np.sum(dout, axis=tuple(axes))
    kinds:
    - wrong-shape
