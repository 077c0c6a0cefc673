right: |
  import numpy as np


  def logsumexp(s):
      top = s.max(axis=-1, keepdims=True)
      return top + np.log(np.exp(s - top).sum(axis=-1, keepdims=True))


  def softmax_cross_entropy(scores, y):
      n, c = scores.shape
      logp = scores - logsumexp(scores)
      target = np.eye(c)[y]
      nll = -logp[np.arange(n), y]
      return nll.mean(), (np.exp(logp) - target) / n
wrong:
- about: Shifts by the maximum of the whole batch, so a row far below it underflows.
  slips:
  - replace: s.max(axis=-1, keepdims=True)
    with: s.max()
    at:
    - top = s.max()
    kinds:
    - wrong-axis
    - not-finite
- about: Uses the log-probabilities in the gradient as if they were probabilities.
  slips:
  - replace: (np.exp(logp) - target)
    with: (logp - target)
    at:
    - return nll.mean(), (logp - target) / n
    kinds:
    - wrong-variable
    - wrong-local-derivative
