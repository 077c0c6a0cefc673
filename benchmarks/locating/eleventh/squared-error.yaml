right: |
  import numpy as np


  def squared_error(pred, target):
      resid = pred - target
      sse = np.sum(resid * resid)
      return sse / resid.size


  def squared_error_backward(dout, pred, target):
      count = pred.size
      d_square = dout / count
      d_resid = d_square * 2 * (pred - target)
      dpred = d_resid
      dtarget = -d_resid
      return dpred, dtarget
wrong:
- about: Counts rows instead of elements in the backward pass.
  slips:
  - replace: count = pred.size
    with: count = len(pred)
    at:
    - count = len(pred)
    - d_square = dout / count
    kinds:
    - wrong-scale
- about: Assumes that dout is 1.
  slips:
  - replace: d_square = dout / count
    with: d_square = 1 / count
    at:
    - d_square = 1 / count
    kinds:
    - upstream-ignored
