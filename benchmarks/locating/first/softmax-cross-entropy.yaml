right: |
  import numpy as np


  def softmax_cross_entropy(scores, y):
      N = len(y)
      shifted = scores - scores.max(axis=1, keepdims=True)
      logp = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
      loss = -logp[np.arange(N), y].mean()
      dscores = np.exp(logp)
      dscores[np.arange(N), y] -= 1
      return loss, dscores / N
wrong:
- about: Shifts by the maximum of the whole batch.
  slips:
  - replace: scores.max(axis=1, keepdims=True)
    with: scores.max()
    at:
    - shifted = scores - scores.max()
    kinds:
    - wrong-axis
    - not-finite
- about: Leaves the mean's 1/N out of the gradient.
  slips:
  - replace: return loss, dscores / N
    with: return loss, dscores
    at:
    - return loss, dscores
    kinds:
    - wrong-scale
