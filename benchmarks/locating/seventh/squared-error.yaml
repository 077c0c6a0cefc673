right: |
  import numpy as np


  def squared_error(pred, target):
      err = (pred - target).ravel()
      return err.dot(err) / len(err)


  def squared_error_backward(dout, pred, target):
      M = np.prod(pred.shape)
      d_square = dout / M
      d_err = 2 * (pred - target) * d_square
      dpred = d_err
      dtarget = -d_err
      return dpred, dtarget
wrong:
- about: "Counts the rows instead of all the elements."
  slips:
  - replace: "np.prod(pred.shape)"
    with: "pred.shape[0]"
    at:
    - "M = pred.shape[0]"
    kinds: [wrong-scale]
- about: "Assumes that dout is 1, and gives the target the prediction's gradient."
  slips:
  - replace: "d_square = dout / M"
    with: "d_square = 1 / M"
    at:
    - "d_square = 1 / M"
    kinds: [upstream-ignored]
  - replace: "dtarget = -d_err"
    with: "dtarget = d_err"
    at:
    - "dtarget = d_err"
    kinds: [wrong-sign]
