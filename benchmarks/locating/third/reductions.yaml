right: |
  import numpy as np


  def kept_shape(x, axis):
      if axis is None:
          return [1] * x.ndim
      dims = list(x.shape)
      dims[axis] = 1
      return dims


  def sum_backward(dout, x, axis):
      return np.zeros(x.shape) + np.reshape(dout, kept_shape(x, axis))


  def mean_backward(dout, x, axis):
      g = sum_backward(dout, x, axis)
      if axis is None:
          return g / x.size
      return g / x.shape[axis]


  def max_backward(dout, x, axis):
      peak = np.max(x, axis=axis).reshape(kept_shape(x, axis))
      is_max = (x == peak).astype(float)
      ties = is_max.sum(axis=axis).reshape(peak.shape)
      is_max /= ties
      return is_max * sum_backward(dout, x, axis)
wrong:
- about: Forgets to share the gradient among ties.
  slips:
  - replace: |-
      is_max /= ties
          return is_max * sum
    with: return is_max * sum
    at:
    - ties = is_max.sum(axis=axis).reshape(peak.shape)
    - return is_max * sum_backward(dout, x, axis)
    kinds:
    - wrong-scale
    - wrong-local-derivative
- about: Always divides by the length of the first axis.
  slips:
  - replace: g / x.shape[axis]
    with: g / x.shape[0]
    at:
    - return g / x.shape[0]
    kinds:
    - wrong-scale
    - wrong-axis
    - wrong-index
