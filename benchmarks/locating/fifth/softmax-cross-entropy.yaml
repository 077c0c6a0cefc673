right: |
  import numpy as np
  from helpers import one_hot


  def log_softmax(s):
      top = s.max(axis=1, keepdims=True)
      shifted = s - top
      log_total = np.log(np.exp(shifted).sum(axis=1, keepdims=True))
      return shifted - log_total


  def softmax_cross_entropy(scores, y):
      n, classes = scores.shape
      target = one_hot(y, classes)
      logp = log_softmax(scores)
      loss = -(target * logp).sum() / n
      error = np.exp(logp) - target
      return loss, error / n
others: {"helpers.py": "import numpy as np\n\n\ndef one_hot(labels, classes):\n    return np.eye(classes)[labels]\n"}
wrong:
- about: "Shifts by the largest score of the whole batch, so low rows underflow."
  slips:
  - replace: "s.max(axis=1, keepdims=True)"
    with: "s.max()"
    at: ["top = s.max()"]
    kinds: ["wrong-axis", "not-finite"]
- about: "Subtracts the targets from the log-probabilities."
  slips:
  - replace: "np.exp(logp) - target"
    with: "logp - target"
    at: ["error = logp - target"]
    kinds: ["wrong-variable", "wrong-local-derivative"]
