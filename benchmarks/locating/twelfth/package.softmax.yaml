right: |
  """Each forward pass returns (out, cache), and its backward pass is given that cache."""

  import numpy as np


  def relu_forward(x):
      return np.fmax(x, 0), x


  def relu_backward(dout, cache):
      return np.where(cache > 0, dout, 0)


  def indicator(labels, n_levels):
      table = np.zeros((len(labels), n_levels))
      for row, level in enumerate(labels):
          table[row, level] = 1
      return table


  def softmax_loss(x, y):
      """Returns (loss, dx): the mean cross-entropy of scores x for labels y, and its gradient."""
      n, k = x.shape
      truth = indicator(y, k)
      shifted = x - np.max(x, axis=1)[:, None]
      log_norm = np.log(np.exp(shifted).sum(axis=1))
      log_prob = shifted - log_norm[:, None]
      loss = -np.sum(truth * log_prob) / n
      dx = (np.exp(log_prob) - truth) / n
      return loss, dx
wrong:
- about: Treats the labels as counted from 1, as in R.
  slips:
  - replace: table[row, level]
    with: table[row, level - 1]
    at:
    - table[row, level - 1] = 1
    kinds:
    - wrong-index
    - wrong-forward
- about: Uses the log-probabilities in the gradient.
  slips:
  - replace: (np.exp(log_prob) - truth)
    with: (log_prob - truth)
    at:
    - dx = (log_prob - truth) / n
    kinds:
    - wrong-variable
    - wrong-local-derivative
