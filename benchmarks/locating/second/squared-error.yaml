right: |
  import numpy as np
  # %%
  def squared_error(pred, target):
      err = pred - target
      total = np.sum(err * err)
      return total / err.size

  # %%
  def squared_error_backward(dout, pred, target):
      diff = pred - target
      dsquare = dout / diff.size
      ddiff = 2 * diff * dsquare
      return ddiff, -ddiff
wrong:
- about: Squares the sum rather than summing the squares.
  slips:
  - replace: np.sum(err * err)
    with: np.sum(err) ** 2
    at:
    - total = np.sum(err) ** 2
    kinds:
    - wrong-forward
- about: Loses the 2 of the square.
  slips:
  - replace: 2 * diff * dsquare
    with: diff * dsquare
    at:
    - ddiff = diff * dsquare
    kinds:
    - wrong-scale
    - wrong-local-derivative
