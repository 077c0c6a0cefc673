right: |
  import numpy as np


  def unbroadcast(dout, shape):
      missing = dout.ndim - len(shape)
      padded = (1,) * missing + tuple(shape)
      to_sum = []
      for k in range(dout.ndim):
          if padded[k] != dout.shape[k]:
              to_sum.append(k)
      dx = np.sum(dout, axis=tuple(to_sum))
      return np.reshape(dx, shape)
wrong:
- about: "Lines the shapes up on the left."
  slips:
  - replace: "(1,) * missing + tuple(shape)"
    with: "tuple(shape) + (1,) * missing"
    at:
    - "padded = tuple(shape) + (1,) * missing"
    kinds: [wrong-axis, wrong-index]
- about: "Does not restore the axes of length 1."
  slips:
  - replace: "return np.reshape(dx, shape)"
    with: "return dx"
    at:
    - "return dx"
    - "dx = np.sum(dout, axis=tuple(to_sum))"
    kinds: [wrong-shape]
