right: |
  import numpy as np


  def softmax_loss(x, y):
      """Returns (loss, dx): the mean cross-entropy of scores x for labels y, and its gradient."""
      how_many, classes = x.shape
      total = 0.0
      dx = np.zeros((how_many, classes))
      for i in range(how_many):
          e = np.exp(x[i] - max(x[i]))
          p = e / sum(e)
          total += -np.log(p[y[i]])
          for c in range(classes):
              if c == y[i]:
                  dx[i, c] = p[c] - 1
              else:
                  dx[i, c] = p[c]
      return total / how_many, dx / how_many
wrong:
- about: Keeps only the last row's loss.
  slips:
  - replace: total += -np.log
    with: total = -np.log
    at:
    - total = -np.log(p[y[i]])
    kinds:
    - wrong-forward
- about: Compares the class with the row number instead of the label.
  slips:
  - replace: 'if c == y[i]:'
    with: 'if c == i:'
    at:
    - 'if c == i:'
    kinds:
    - wrong-condition
    - wrong-index
    - wrong-variable
