right: |
  import numpy as np


  def logsumexp(s):
      top = s.max(axis=1, keepdims=True)
      total = np.exp(s - top).sum(axis=1, keepdims=True)
      return top + np.log(total)


  def softmax_cross_entropy(scores, y):
      N, C = scores.shape
      onehot = np.eye(C)[y]
      log_p = scores - logsumexp(scores)
      p = np.exp(log_p)
      nll = -log_p[np.arange(N), y]
      dscores = (p - onehot) / N
      return nll.mean(), dscores
wrong:
- about: Shifts by the maximum of the whole batch.
  slips:
  - replace: s.max(axis=1, keepdims=True)
    with: s.max()
    at:
    - top = s.max()
    kinds:
    - wrong-axis
    - not-finite
- about: Adds a small number in the log, and divides only the one-hot by N.
  slips:
  - replace: -log_p[np.arange(N), y]
    with: -np.log(p[np.arange(N), y] + 1e-12)
    at:
    - nll = -np.log(p[np.arange(N), y] + 1e-12)
    kinds:
    - wrong-forward
  - replace: (p - onehot) / N
    with: p - onehot / N
    at:
    - dscores = p - onehot / N
    kinds:
    - wrong-scale
    - wrong-local-derivative
