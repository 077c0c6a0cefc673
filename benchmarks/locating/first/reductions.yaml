right: |
  import numpy as np


  def expand(dout, axis):
      if axis is None:
          return dout
      return np.expand_dims(dout, axis)


  def sum_backward(dout, x, axis):
      return np.ones(x.shape) * expand(dout, axis)


  def mean_backward(dout, x, axis):
      n = x.size if axis is None else x.shape[axis]
      return sum_backward(dout, x, axis) / n


  def max_backward(dout, x, axis):
      mask = x == x.max(axis=axis, keepdims=True)
      share = mask / mask.sum(axis=axis, keepdims=True)
      return share * expand(dout, axis)
wrong:
- about: Divides by the size of the whole array whatever the axis.
  slips:
  - replace: n = x.size if axis is None else x.shape[axis]
    with: n = x.size
    at:
    - n = x.size
    kinds:
    - wrong-scale
- about: Counts the winners over the whole array rather than in each group.
  slips:
  - replace: mask.sum(axis=axis, keepdims=True)
    with: mask.sum()
    at:
    - share = mask / mask.sum()
    kinds:
    - wrong-axis
    - wrong-scale
