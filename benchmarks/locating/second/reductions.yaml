right: |
  import numpy as np


  def sum_backward(dout, x, axis):
      if axis is not None:
          dout = np.expand_dims(dout, axis)
      return np.broadcast_to(dout, x.shape).copy()


  def mean_backward(dout, x, axis):
      count = x.size // np.size(dout)
      spread = sum_backward(dout, x, axis)
      return spread / count


  def max_backward(dout, x, axis):
      dx = np.zeros(x.shape)
      if axis is None:
          dx.flat[np.argmax(x)] = dout
          return dx
      best = np.expand_dims(np.argmax(x, axis=axis), axis)
      values = np.expand_dims(dout, axis)
      np.put_along_axis(dx, best, values, axis)
      return dx
wrong:
- about: Tests the axis for truth, so that axis 0 is taken for None.
  slips:
  - replace: 'if axis is None:'
    with: 'if not axis:'
    at:
    - 'if not axis:'
    kinds:
    - wrong-condition
    - wrong-axis
- about: Divides by the number of groups, and writes 1 at the overall max instead of dout.
  slips:
  - replace: x.size // np.size(dout)
    with: np.size(dout)
    at:
    - count = np.size(dout)
    kinds:
    - wrong-scale
  - replace: dx.flat[np.argmax(x)] = dout
    with: dx.flat[np.argmax(x)] = 1
    at:
    - dx.flat[np.argmax(x)] = 1
    kinds:
    - upstream-ignored
