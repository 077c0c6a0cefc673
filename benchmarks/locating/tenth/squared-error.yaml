right: |
  import numpy as np


  def squared_error(pred, target):
      errors = (pred - target).ravel()
      return errors.dot(errors) / len(errors)


  def squared_error_backward(dout, pred, target):
      M = np.prod(pred.shape)
      d_square = dout / M
      d_diff = d_square * 2 * (pred - target)
      dpred = d_diff
      dtarget = -1 * d_diff
      return dpred, dtarget
wrong:
- about: Adds up the sizes of the axes instead of multiplying them.
  slips:
  - replace: np.prod(pred.shape)
    with: np.sum(pred.shape)
    at:
    - M = np.sum(pred.shape)
    kinds:
    - wrong-scale
- about: Assumes that the incoming gradient is 1.
  slips:
  - replace: dout / M
    with: 1 / M
    at:
    - d_square = 1 / M
    kinds:
    - upstream-ignored
