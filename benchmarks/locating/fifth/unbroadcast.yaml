right: |
  import numpy as np


  def unbroadcast(dout, shape):
      missing = dout.ndim - len(shape)
      padded = (1,) * missing + tuple(shape)
      total = dout
      for axis in range(dout.ndim):
          if padded[axis] != dout.shape[axis]:
              total = np.sum(total, axis=axis, keepdims=True)
      return np.reshape(total, shape)
wrong:
- about: "Pads the shape on the right."
  slips:
  - replace: "(1,) * missing + tuple(shape)"
    with: "tuple(shape) + (1,) * missing"
    at: ["padded = tuple(shape) + (1,) * missing"]
    kinds: ["wrong-axis", "wrong-index"]
- about: "Sums the original each time, so only the last axis is reduced."
  slips:
  - replace: "np.sum(total,"
    with: "np.sum(dout,"
    at: ["total = np.sum(dout, axis=axis, keepdims=True)"]
    kinds: ["wrong-variable", "wrong-axis"]
