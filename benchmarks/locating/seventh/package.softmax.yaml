right: |
  import numpy as np


  def softmax_loss(x, y):
      """Returns (loss, dx): the mean cross-entropy of scores x for labels y, and its gradient."""
      num_train, num_classes = x.shape
      loss = 0.0
      dx = np.zeros_like(x)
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
- about: "Compares the class with the row's number instead of its label."
  slips:
  - replace: "if j == y[i]:"
    with: "if j == i:"
    at:
    - "if j == i:"
    kinds: [wrong-condition, wrong-index, wrong-variable]
- about: "Keeps only the last row's loss, and divides the gradient by the number of classes."
  slips:
  - replace: "loss += -np.log"
    with: "loss = -np.log"
    at:
    - "loss = -np.log(p[y[i]])"
    kinds: [wrong-forward, missing-term]
  - replace: "dx /= num_train"
    with: "dx /= num_classes"
    at:
    - "dx /= num_classes"
    kinds: [wrong-scale, wrong-variable]
