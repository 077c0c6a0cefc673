right: |
  import numpy as np
  # %%
  def log_softmax(s):
      top = s.max(axis=1)[:, np.newaxis]
      z = s - top
      return z - np.log(np.exp(z).sum(axis=1))[:, np.newaxis]
  # %%
  def softmax_cross_entropy(scores, y):
      n, c = scores.shape
      onehot = np.eye(c)[y]
      logp = log_softmax(scores)
      loss = -(onehot * logp).sum() / n
      dscores = (np.exp(logp) - onehot) / n
      return loss, dscores
wrong:
- about: "Shifts by the largest score of the whole batch, so that low rows underflow."
  slips:
  - replace: "s.max(axis=1)[:, np.newaxis]"
    with: "s.max()"
    at:
    - "top = s.max()"
    kinds: [wrong-axis, not-finite]
- about: "Uses the log-probabilities as probabilities in the gradient."
  slips:
  - replace: "(np.exp(logp) - onehot)"
    with: "(logp - onehot)"
    at:
    - "dscores = (logp - onehot) / n"
    kinds: [wrong-variable, wrong-local-derivative]
