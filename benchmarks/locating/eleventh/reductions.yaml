right: |
  import numpy as np


  def put_axis_back(summary, axis):
      if axis is None:
          return summary
      return np.expand_dims(summary, axis)


  def sum_backward(dout, x, axis):
      return np.ones(x.shape) * put_axis_back(dout, axis)


  def mean_backward(dout, x, axis):
      group_size = x.size if axis is None else x.shape[axis]
      return sum_backward(dout, x, axis) / group_size


  def max_backward(dout, x, axis):
      is_top = x == x.max(axis=axis, keepdims=True)
      n_tied = is_top.sum(axis=axis, keepdims=True)
      share = is_top / n_tied
      return share * put_axis_back(dout, axis)
wrong:
- about: Tests the axis for truth, so axis 0 is taken for None in the mean.
  slips:
  - replace: x.size if axis is None else
    with: x.size if not axis else
    at:
    - group_size = x.size if not axis else x.shape[axis]
    kinds:
    - wrong-scale
    - wrong-condition
- about: Counts ties over the whole array, and divides the mean by the number of rows.
  slips:
  - replace: is_top.sum(axis=axis, keepdims=True)
    with: is_top.sum()
    at:
    - n_tied = is_top.sum()
    kinds:
    - wrong-axis
    - wrong-scale
  - replace: else x.shape[axis]
    with: else len(x)
    at:
    - group_size = x.size if axis is None else len(x)
    kinds:
    - wrong-scale
    - wrong-axis
    - wrong-index
