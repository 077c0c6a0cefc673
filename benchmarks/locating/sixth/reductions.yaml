right: |
  import numpy as np


  def restore(arr, axis):
      if axis is None:
          return np.asarray(arr)
      return np.expand_dims(arr, axis)


  def sum_backward(dout, x, axis):
      return np.ones(x.shape) * restore(dout, axis)


  def mean_backward(dout, x, axis):
      if axis is None:
          count = x.size
      else:
          count = x.shape[axis]
      return sum_backward(dout, x, axis) / count


  def max_backward(dout, x, axis):
      peak = np.max(x, axis=axis, keepdims=True)
      hits = (x == peak).astype(float)
      ties = hits.sum(axis=axis, keepdims=True)
      return hits / ties * restore(dout, axis)
wrong:
- about: Counts winners over the whole array.
  slips:
  - replace: hits.sum(axis=axis, keepdims=True)
    with: hits.sum()
    at:
    - ties = hits.sum()
    kinds:
    - wrong-axis
    - wrong-scale
- about: Takes len for the size, and routes by the overall maximum.
  slips:
  - replace: count = x.size
    with: count = len(x)
    at:
    - count = len(x)
    kinds:
    - wrong-scale
  - replace: np.max(x, axis=axis, keepdims=True)
    with: np.max(x)
    at:
    - peak = np.max(x)
    kinds:
    - wrong-axis
    - wrong-condition
    - not-finite
