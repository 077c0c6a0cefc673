right: |
  import numpy as np


  def softmax_loss(x, y):
      num_train, num_classes = x.shape
      loss = 0.0
      dx = np.zeros((num_train, num_classes))
      for i in range(num_train):
          f = x[i] - np.max(x[i])
          p = np.exp(f) / np.sum(np.exp(f))
          loss += -np.log(p[y[i]])
          for j in range(num_classes):
              if j == y[i]:
                  dx[i, j] = p[j] - 1
              else:
                  dx[i, j] = p[j]
      loss /= num_train
      dx /= num_train
      return loss, dx
wrong:
- about: "Compares the class with the row number instead of the label."
  slips:
  - replace: "j == y[i]"
    with: "j == i"
    at:
    - "if j == i:"
    kinds: [wrong-condition, wrong-index, wrong-variable]
- about: "Keeps only the last row's loss, and flips the true class's gradient."
  slips:
  - replace: "loss += -np"
    with: "loss = -np"
    at:
    - "loss = -np.log(p[y[i]])"
    kinds: [wrong-forward, missing-term]
  - replace: "p[j] - 1"
    with: "1 - p[j]"
    at:
    - "dx[i, j] = 1 - p[j]"
    kinds: [wrong-sign, wrong-local-derivative]
