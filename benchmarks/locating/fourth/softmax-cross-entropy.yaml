right: |
  import numpy as np


  def log_softmax(s):
      top = s.max(axis=1, keepdims=True)
      lse = top + np.log(np.exp(s - top).sum(axis=1, keepdims=True))
      return s - lse


  def softmax_cross_entropy(scores, y):
      n, c = scores.shape
      logp = log_softmax(scores)
      onehot = np.eye(c)[y]
      loss = -(onehot * logp).sum() / n
      dscores = (np.exp(logp) - onehot) / n
      return loss, dscores
wrong:
  - about: "Does not add the maximum back in the log-sum-exp."
    slips:
      - replace: "lse = top + np.log(np.exp(s - top).sum(axis=1, keepdims=True))"
        with: "lse = np.log(np.exp(s - top).sum(axis=1, keepdims=True))"
        at: ["lse = np.log(np.exp(s - top).sum(axis=1, keepdims=True))"]
        kinds: ["missing-term", "wrong-forward"]
  - about: "Takes the mean over every element of the one-hot product."
    slips:
      - replace: "loss = -(onehot * logp).sum() / n"
        with: "loss = -(onehot * logp).mean()"
        at: ["loss = -(onehot * logp).mean()"]
        kinds: ["wrong-forward", "wrong-scale"]
