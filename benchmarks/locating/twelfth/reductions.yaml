right: |
  import numpy as np


  def spread(values, x, axis):
      """Copy one value per group to every member of that group."""
      if axis is not None:
          values = np.expand_dims(values, axis)
      return values * np.ones(x.shape)


  def sum_backward(dout, x, axis):
      return spread(dout, x, axis)


  def mean_backward(dout, x, axis):
      n_obs = x.size if axis is None else x.shape[axis]
      return spread(dout, x, axis) / n_obs


  def max_backward(dout, x, axis):
      is_max = x == spread(np.max(x, axis=axis), x, axis)
      n_ties = np.sum(is_max, axis=axis)
      share = dout / n_ties
      return is_max * spread(share, x, axis)
wrong:
- about: Counts the winners of the whole array, not of each group.
  slips:
  - replace: np.sum(is_max, axis=axis)
    with: np.sum(is_max)
    at:
    - n_ties = np.sum(is_max)
    kinds:
    - wrong-axis
    - wrong-scale
- about: The mean always divides by the first axis, and each tied element gets the whole gradient.
  slips:
  - replace: else x.shape[axis]
    with: else x.shape[0]
    at:
    - n_obs = x.size if axis is None else x.shape[0]
    kinds:
    - wrong-scale
    - wrong-axis
    - wrong-index
  - replace: spread(share, x, axis)
    with: spread(dout, x, axis)
    at:
    - return is_max * spread(dout, x, axis)
    kinds:
    - wrong-scale
    - wrong-variable
