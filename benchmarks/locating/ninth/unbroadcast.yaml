right: |
  import numpy as np


  def unbroadcast(dout, shape):
      missing = dout.ndim - len(shape)
      padded = (1,) * missing + tuple(shape)
      copied = [k for k in range(dout.ndim) if padded[k] != dout.shape[k]]
      total = np.sum(dout, axis=tuple(copied))
      return np.reshape(total, shape)
wrong:
- about: "Lines the shapes up on the left."
  slips:
  - replace: "(1,) * missing + tuple(shape)"
    with: "tuple(shape) + (1,) * missing"
    at:
    - "padded = tuple(shape) + (1,) * missing"
    kinds: [wrong-axis, wrong-index]
- about: "Does not put the axes of length 1 back."
  slips:
  - replace: "np.reshape(total, shape)"
    with: "total"
    at:
    - "return total"
    - "total = np.sum(dout, axis=tuple(copied))"
    kinds: [wrong-shape]
