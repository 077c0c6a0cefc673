right: |
  import numpy as np


  def softmax_loss(x, y):
      N = x.shape[0]
      loss = 0.0
      dx = np.zeros(x.shape)
      for i in range(N):
          s = x[i] - np.max(x[i])
          total = np.sum(np.exp(s))
          loss += np.log(total) - s[y[i]]
          dx[i] = np.exp(s) / total
          dx[i, y[i]] -= 1
      return loss / N, dx / N
wrong:
- about: Takes the right class's score from before the shift.
  slips:
  - replace: '- s[y[i]]'
    with: '- x[i, y[i]]'
    at:
    - loss += np.log(total) - x[i, y[i]]
    kinds:
    - wrong-variable
    - wrong-forward
- about: Keeps only the last example's loss, and sets the right class to -1.
  slips:
  - replace: 'loss += '
    with: 'loss = '
    at:
    - loss = np.log(total) - s[y[i]]
    kinds:
    - wrong-forward
    - missing-term
  - replace: -= 1
    with: = -1
    at:
    - dx[i, y[i]] = -1
    kinds:
    - wrong-local-derivative
    - missing-term
    - overwritten-gradient
