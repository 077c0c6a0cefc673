right: |
  import numpy as np


  def squared_error(pred, target):
      err = pred - target
      return np.sum(err * err) / err.size


  def squared_error_backward(dout, pred, target):
      M = pred.size
      dsquare = dout / M
      ddiff = 2 * (pred - target) * dsquare
      dpred = ddiff
      dtarget = -ddiff
      return dpred, dtarget
wrong:
  - about: "Counts rows and not elements."
    slips:
      - replace: "M = pred.size"
        with: "M = len(pred)"
        at: ["M = len(pred)"]
        kinds: ["wrong-scale"]
  - about: "Drops dout, and the target's minus sign."
    slips:
      - replace: "dsquare = dout / M"
        with: "dsquare = 1 / M"
        at: ["dsquare = 1 / M"]
        kinds: ["upstream-ignored", "wrong-scale"]
      - replace: "dtarget = -ddiff"
        with: "dtarget = ddiff.copy()"
        at: ["dtarget = ddiff.copy()"]
        kinds: ["wrong-sign"]
