right: |
  import numpy as np


  def squared_error(pred, target):
      residual = np.ravel(pred - target)
      return float(residual @ residual) / len(residual)


  def squared_error_backward(dout, pred, target):
      M = np.size(pred)
      coeff = 2.0 * dout / M
      grad_pred = coeff * (pred - target)
      grad_target = -grad_pred
      return grad_pred, grad_target
wrong:
- about: Counts only the rows.
  slips:
  - replace: np.size(pred)
    with: pred.shape[0]
    at:
    - M = pred.shape[0]
    - coeff = 2.0 * dout / M
    kinds:
    - wrong-scale
- about: Ignores dout, and gives the target the same sign.
  slips:
  - replace: 2.0 * dout / M
    with: 2.0 / M
    at:
    - coeff = 2.0 / M
    kinds:
    - upstream-ignored
    - wrong-scale
  - replace: = -grad_pred
    with: = grad_pred.copy()
    at:
    - grad_target = grad_pred.copy()
    kinds:
    - wrong-sign
