right: |
  import numpy as np


  def softmax_cross_entropy(scores, y):
      N, C = scores.shape
      total = 0.0
      dscores = np.zeros((N, C))
      for i in range(N):
          row = scores[i] - np.max(scores[i])
          e = np.exp(row)
          Z = e.sum()
          total += np.log(Z) - row[y[i]]
          dscores[i] = e / Z
          dscores[i, y[i]] -= 1
      dscores /= N
      return total / N, dscores
wrong:
- about: Takes the log of a probability that may round to 0, with a small number added.
  slips:
  - replace: np.log(Z) - row[y[i]]
    with: -np.log(e[y[i]] / Z + 1e-12)
    at:
    - total += -np.log(e[y[i]] / Z + 1e-12)
    kinds:
    - wrong-forward
- about: Divides by N inside the loop, so early rows are divided again and again.
  slips:
  - replace: '    dscores /= N'
    with: '        dscores /= N'
    at:
    - dscores /= N
    kinds:
    - wrong-scale
