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
      return is_max * put_axis_back(dout, axis) / ties
wrong:
- about: "Tests the axis for truth, so axis 0 is taken for None."
  slips:
  - replace: "x.size if axis is None"
    with: "x.size if not axis"
    at:
    - "how_many = x.size if not axis else x.shape[axis]"
    kinds: [wrong-condition, wrong-scale]
- about: "Compares with the maximum of the whole array."
  slips:
  - replace: "np.max(x, axis=axis, keepdims=True)"
    with: "np.max(x)"
    at:
    - "biggest = np.max(x)"
    kinds: [wrong-axis, wrong-condition, not-finite]
