right: |
  import numpy as np


  def unbroadcast(dout, shape):
      dx = np.zeros(shape)
      n_new = dout.ndim - len(shape)
      for position in np.ndindex(dout.shape):
          tail = position[n_new:]
          source = tuple(0 if n == 1 else i for i, n in zip(tail, shape))
          dx[source] += dout[position]
      return dx
wrong:
- about: Lines the shapes up on the left.
  slips:
  - replace: position[n_new:]
    with: position[:len(shape)]
    at:
    - tail = position[:len(shape)]
    kinds:
    - wrong-index
    - wrong-axis
- about: Keeps only the last copy's gradient.
  slips:
  - replace: dx[source] +=
    with: dx[source] =
    at:
    - dx[source] = dout[position]
    kinds:
    - overwritten-gradient
