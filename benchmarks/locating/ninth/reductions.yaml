right: |
  import numpy as np


  def restore(reduced, x, axis):
      """Put the lost axis back, and stretch to the shape of x."""
      if axis is not None:
          reduced = np.expand_dims(reduced, axis)
      return reduced * np.ones(x.shape)


  def sum_backward(dout, x, axis):
      return restore(dout, x, axis)


  def mean_backward(dout, x, axis):
      count = x.size if axis is None else x.shape[axis]
      return restore(dout, x, axis) / count


  def max_backward(dout, x, axis):
      is_top = x == restore(x.max(axis=axis), x, axis)
      share = is_top / is_top.sum(axis=axis, keepdims=True)
      return share * restore(dout, x, axis)
wrong:
- about: "Tests the axis for truth, so axis 0 counts as None in the mean."
  slips:
  - replace: "x.size if axis is None else"
    with: "x.size if not axis else"
    at:
    - "count = x.size if not axis else x.shape[axis]"
    kinds: [wrong-scale, wrong-condition]
- about: "Gives every tied element the whole gradient."
  slips:
  - replace: "is_top / is_top.sum(axis=axis, keepdims=True)"
    with: "is_top.astype(float)"
    at:
    - "share = is_top.astype(float)"
    kinds: [wrong-scale, wrong-condition, wrong-local-derivative]
