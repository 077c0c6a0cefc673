right: |
  import numpy as np


  def put_axis_back(a, axis):
      if axis is None:
          return a
      return np.expand_dims(a, axis)


  def sum_backward(dout, x, axis):
      return np.ones(x.shape) * put_axis_back(dout, axis)


  def mean_backward(dout, x, axis):
      how_many = x.size if axis is None else x.shape[axis]
      return sum_backward(dout, x, axis) / how_many


  def max_backward(dout, x, axis):
      biggest = np.max(x, axis=axis, keepdims=True)
      is_max = (x == biggest).astype(float)
      ties = is_max.sum(axis=axis, keepdims=True)
      return sum_backward(dout, x, axis) * is_max / ties
wrong:
- about: Tests the axis for truth, so axis 0 counts as all the axes in the mean.
  slips:
  - replace: x.size if axis is None else
    with: x.size if not axis else
    at:
    - how_many = x.size if not axis else x.shape[axis]
    kinds:
    - wrong-condition
    - wrong-scale
    - wrong-axis
- about: The mean divides by the size of dout, and ties are counted over the whole array.
  slips:
  - replace: axis) / how_many
    with: axis) / np.size(dout)
    at:
    - return sum_backward(dout, x, axis) / np.size(dout)
    kinds:
    - wrong-scale
    - wrong-variable
  - replace: is_max.sum(axis=axis, keepdims=True)
    with: is_max.sum()
    at:
    - ties = is_max.sum()
    kinds:
    - wrong-axis
    - wrong-scale
