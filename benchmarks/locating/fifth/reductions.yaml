right: |
  import numpy as np


  def spread(small, x, axis):
      if axis is not None:
          small = np.expand_dims(small, axis)
      return small * np.ones(x.shape)


  def sum_backward(dout, x, axis):
      return spread(dout, x, axis)


  def mean_backward(dout, x, axis):
      if axis is None:
          count = x.size
      else:
          count = x.shape[axis]
      return spread(dout, x, axis) / count


  def max_backward(dout, x, axis):
      peak = spread(np.max(x, axis=axis), x, axis)
      hits = (x == peak).astype(float)
      share = hits / hits.sum(axis=axis, keepdims=True)
      return share * spread(dout, x, axis)
wrong:
- about: "Tests the axis for truth, so axis 0 counts as None in the mean."
  slips:
  - replace: "if axis is None:"
    with: "if not axis:"
    at: ["if not axis:"]
    kinds: ["wrong-condition", "wrong-scale", "wrong-branch"]
- about: "Shares among all the winners in the array rather than in the group."
  slips:
  - replace: "hits.sum(axis=axis, keepdims=True)"
    with: "hits.sum()"
    at: ["share = hits / hits.sum()"]
    kinds: ["wrong-axis", "wrong-scale"]
