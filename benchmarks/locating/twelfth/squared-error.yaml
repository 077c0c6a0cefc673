right: |
  import numpy as np

  # %%
  def residuals(pred, target):
      return (target - pred).flatten()


  def squared_error(pred, target):
      e = residuals(pred, target)
      return np.dot(e, e) / len(e)

  # %%
  def squared_error_backward(dout, pred, target):
      e = residuals(pred, target)
      M = len(e)
      de = dout * 2 * e / M
      dtarget = de.reshape(target.shape)
      dpred = -dtarget
      return dpred, dtarget
wrong:
- about: Counts only the rows in the backward pass.
  slips:
  - replace: M = len(e)
    with: M = len(pred)
    at:
    - M = len(pred)
    kinds:
    - wrong-scale
    - wrong-variable
- about: Ignores the incoming gradient.
  slips:
  - replace: dout * 2 * e
    with: 2 * e
    at:
    - de = 2 * e / M
    kinds:
    - upstream-ignored
