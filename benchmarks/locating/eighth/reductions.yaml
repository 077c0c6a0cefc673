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
      is_max = x == biggest
      ties = np.sum(is_max, axis=axis, keepdims=True)
      share = is_max / ties
      return share * put_axis_back(dout, axis)
wrong:
- about: Tests the axis for truth, so axis 0 is treated like None in the mean.
  slips:
  - replace: x.size if axis is None else
    with: x.size if not axis else
    at:
    - how_many = x.size if not axis else x.shape[axis]
    kinds:
    - wrong-condition
    - wrong-scale
- about: The mean divides by the number of outputs, and ties are counted over the whole array.
  slips:
  - replace: x.size if axis is None else x.shape[axis]
    with: dout.size
    at:
    - how_many = dout.size
    kinds:
    - wrong-scale
    - wrong-variable
  - replace: np.sum(is_max, axis=axis, keepdims=True)
    with: np.sum(is_max)
    at:
    - ties = np.sum(is_max)
    kinds:
    - wrong-axis
    - wrong-scale
