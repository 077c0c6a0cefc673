right: |
  import numpy as np


  def log_partition(E):
      """log Z for each row, without overflow"""
      top = E.max(axis=1, keepdims=True)
      Z = np.exp(E - top).sum(axis=1, keepdims=True)
      return top + np.log(Z)


  def softmax_cross_entropy(scores, y):
      N, C = scores.shape
      logp = scores - log_partition(scores)
      delta = np.eye(C)[y]
      loss = -np.sum(delta * logp) / N
      dscores = (np.exp(logp) - delta) / N
      return loss, dscores
wrong:
- about: "Shifts by the maximum of the whole batch, so low rows underflow."
  slips:
  - replace: "E.max(axis=1, keepdims=True)"
    with: "E.max()"
    at:
    - "top = E.max()"
    kinds: [wrong-axis, not-finite]
- about: "Forgets to add the shift back, and does not divide the gradient by N."
  slips:
  - replace: "return top + np.log(Z)"
    with: "return np.log(Z)"
    at:
    - "return np.log(Z)"
    kinds: [wrong-forward, missing-term]
  - replace: "(np.exp(logp) - delta) / N"
    with: "np.exp(logp) - delta"
    at:
    - "dscores = np.exp(logp) - delta"
    kinds: [wrong-scale]
