right: |
  import numpy as np


  def residual(pred, target):
      return np.subtract(target, pred)


  def squared_error(pred, target):
      return float(np.square(residual(pred, target)).mean())


  def squared_error_backward(dout, pred, target):
      r = residual(pred, target)
      coef = 2.0 / r.size
      d_target = coef * r * dout
      d_pred = -coef * r * dout
      return d_pred, d_target
wrong:
- about: Treats the target as a constant.
  slips:
  - replace: d_target = coef * r * dout
    with: d_target = np.zeros_like(r)
    at:
    - d_target = np.zeros_like(r)
    kinds:
    - missing-gradient
- about: Takes the size of the error and loses its sign.
  slips:
  - replace: np.subtract(target, pred)
    with: np.abs(target - pred)
    at:
    - return np.abs(target - pred)
    kinds:
    - wrong-sign
    - wrong-local-derivative
