right: |
  import numpy as np


  def squared_error(pred, target):
      total = 0
      errors = (pred - target).flatten()
      for e in errors:
          total = total + e * e
      return total / len(errors)


  def squared_error_backward(dout, pred, target):
      M = pred.size
      diff = pred - target
      dsquare = dout / M
      ddiff = 2 * diff * dsquare
      dpred = ddiff
      dtarget = -ddiff
      return dpred, dtarget
wrong:
- about: Counts rows instead of elements in the backward pass.
  slips:
  - replace: M = pred.size
    with: M = len(pred)
    at:
    - M = len(pred)
    - dsquare = dout / M
    kinds:
    - wrong-scale
- about: Assumes that the incoming gradient is 1.
  slips:
  - replace: dout / M
    with: 1 / M
    at:
    - dsquare = 1 / M
    kinds:
    - upstream-ignored
