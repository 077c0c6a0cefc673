right: |
  import numpy as np


  def squared_error(pred, target):
      miss = pred - target
      return np.sum(miss * miss) / miss.size


  def squared_error_backward(dout, pred, target):
      how_many = pred.size
      d_square = dout / how_many
      d_diff = 2 * (pred - target) * d_square
      d_pred = d_diff
      d_target = -d_diff
      return d_pred, d_target
wrong:
- about: "Counts rows rather than elements."
  slips:
  - replace: "how_many = pred.size"
    with: "how_many = len(pred)"
    at: ["how_many = len(pred)"]
    kinds: ["wrong-scale"]
- about: "Ignores dout, and gives the target the same sign as the prediction."
  slips:
  - replace: "dout / how_many"
    with: "1 / how_many"
    at: ["d_square = 1 / how_many"]
    kinds: ["upstream-ignored"]
  - replace: "d_target = -d_diff"
    with: "d_target = d_diff"
    at: ["d_target = d_diff"]
    kinds: ["wrong-sign"]
