right: |
  import numpy as np


  def logsumexp(s):
      top = np.max(s, axis=1)
      rest = np.exp(s - top[:, None]).sum(axis=1)
      return top + np.log(rest)


  def softmax_cross_entropy(scores, y):
      n, c = scores.shape
      onehot = np.eye(c)[y]
      lse = logsumexp(scores)
      correct = (scores * onehot).sum(axis=1)
      loss = np.mean(lse - correct)
      p = np.exp(scores - lse[:, None])
      grad = (p - onehot) / n
      return loss, grad
wrong:
- about: Does not add the maximum back.
  slips:
  - replace: return top + np.log(rest)
    with: return np.log(rest)
    at:
    - return np.log(rest)
    kinds:
    - wrong-forward
    - missing-term
- about: Sums the loss over the rows, and reverses the difference in the gradient.
  slips:
  - replace: np.mean(lse - correct)
    with: np.sum(lse - correct)
    at:
    - loss = np.sum(lse - correct)
    kinds:
    - wrong-forward
    - wrong-scale
  - replace: (p - onehot)
    with: (onehot - p)
    at:
    - grad = (onehot - p) / n
    kinds:
    - wrong-sign
