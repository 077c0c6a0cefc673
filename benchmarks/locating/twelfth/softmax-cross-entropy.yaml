right: |
  import numpy as np


  def logsumexp(v):
      top = max(v)
      return top + np.log(np.sum(np.exp(v - top)))


  def softmax_cross_entropy(scores, y):
      n, n_classes = scores.shape
      loglik = 0.0
      score_fn = np.zeros((n, n_classes))
      for i in range(n):
          log_p = scores[i] - logsumexp(scores[i])
          loglik += log_p[y[i]]
          observed = np.arange(n_classes) == y[i]
          score_fn[i] = observed - np.exp(log_p)
      # we minimise, so flip the signs
      loss = -loglik / n
      dscores = -score_fn / n
      return loss, dscores
wrong:
- about: Does not add the shift back in logsumexp.
  slips:
  - replace: return top + np.log
    with: return np.log
    at:
    - return np.log(np.sum(np.exp(v - top)))
    kinds:
    - wrong-forward
    - missing-term
- about: Returns the gradient of the log-likelihood.
  slips:
  - replace: dscores = -score_fn
    with: dscores = score_fn
    at:
    - dscores = score_fn / n
    kinds:
    - wrong-sign
