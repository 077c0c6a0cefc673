right: |
  # %%
  import numpy as np


  def logsumexp(m):
      peak = m.max(axis=1, keepdims=True)
      return peak + np.log(np.exp(m - peak).sum(axis=1, keepdims=True))


  # %%
  def softmax_cross_entropy(scores, y):
      n_rows, n_classes = scores.shape
      dummies = np.eye(n_classes)[y]
      log_lik = scores - logsumexp(scores)
      loss = -(dummies * log_lik).sum() / n_rows
      fitted = np.exp(log_lik)
      dscores = (fitted - dummies) / n_rows
      return loss, dscores
wrong:
- about: Shifts by the whole array's maximum, so a low row underflows.
  slips:
  - replace: peak = m.max(axis=1, keepdims=True)
    with: peak = m.max()
    at:
    - peak = m.max()
    kinds:
    - not-finite
    - wrong-axis
    - wrong-forward
- about: Writes the residual as observed minus fitted.
  slips:
  - replace: (fitted - dummies)
    with: (dummies - fitted)
    at:
    - dscores = (dummies - fitted) / n_rows
    kinds:
    - wrong-sign
