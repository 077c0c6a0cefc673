right: |
  import numpy as np


  def squared_error(pred, target):
      return np.mean((pred - target) ** 2)


  def squared_error_backward(dout, pred, target):
      M = pred.size
      dpred = dout * 2 * (pred - target) / M
      dtarget = -dpred
      return dpred, dtarget
wrong:
- about: Counts rows rather than elements.
  slips:
  - replace: M = pred.size
    with: M = len(pred)
    at:
    - M = len(pred)
    kinds:
    - wrong-scale
- about: Forgets dout, and gives the target the same sign as the prediction.
  slips:
  - replace: dout * 2 * (pred
    with: 2 * (pred
    at:
    - dpred = 2 * (pred - target) / M
    kinds:
    - upstream-ignored
  - replace: dtarget = -dpred
    with: dtarget = dpred.copy()
    at:
    - dtarget = dpred.copy()
    kinds:
    - wrong-sign
