right: |
  import numpy as np


  def squared_error(pred, target):
      r = (pred - target).ravel()
      return np.dot(r, r) / r.size


  def squared_error_backward(dout, pred, target):
      M = pred.size
      residual = pred - target
      dE = 2 * residual / M
      dpred = dout * dE
      dtarget = -dpred
      return dpred, dtarget
wrong:
- about: "Counts the rows instead of all the elements."
  slips:
  - replace: "M = pred.size"
    with: "M = len(pred)"
    at:
    - "M = len(pred)"
    kinds: [wrong-scale]
- about: "Builds the target's gradient from the local derivative, without dout."
  slips:
  - replace: "dtarget = -dpred"
    with: "dtarget = -dE"
    at:
    - "dtarget = -dE"
    kinds: [upstream-ignored, wrong-variable]
