right: |
  import numpy as np


  def logsumexp(row):
      top = row.max()
      return top + np.log(np.exp(row - top).sum())


  def softmax_cross_entropy(scores, y):
      N, C = scores.shape
      total = 0.0
      dscores = np.zeros((N, C))
      for i, label in enumerate(y):
          logp = scores[i] - logsumexp(scores[i])
          total -= logp[label]
          dscores[i] = np.exp(logp)
          dscores[i, label] -= 1
      dscores /= N
      return total / N, dscores
wrong:
- about: Does not add the maximum back in the log-sum-exp.
  slips:
  - replace: return top + np.log
    with: return np.log
    at:
    - return np.log(np.exp(row - top).sum())
    kinds:
    - wrong-forward
    - missing-term
- about: Subtracts 1 from the label's whole column.
  slips:
  - replace: dscores[i, label]
    with: dscores[:, label]
    at:
    - dscores[:, label] -= 1
    kinds:
    - wrong-index
