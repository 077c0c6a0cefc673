right: |
  import numpy as np


  def softmax(scores):
      e = np.exp(scores - np.max(scores, axis=1)[:, None])
      return e / np.sum(e, axis=1)[:, None]


  def softmax_loss(x, y):
      rows = np.arange(len(y))
      n, classes = x.shape
      p = softmax(x)
      target = np.zeros((n, classes))
      target[rows, y] = 1
      loss = -np.sum(np.log(p[rows, y])) / n
      grad = (p - target) / n
      return loss, grad
wrong:
- about: Divides the gradient by the number of classes.
  slips:
  - replace: (p - target) / n
    with: (p - target) / classes
    at:
    - grad = (p - target) / classes
    kinds:
    - wrong-scale
    - wrong-variable
- about: Normalises over the whole batch, and drops the minus of the loss.
  slips:
  - replace: np.sum(e, axis=1)[:, None]
    with: np.sum(e)
    at:
    - return e / np.sum(e)
    kinds:
    - wrong-axis
    - wrong-forward
  - replace: loss = -np
    with: loss = np
    at:
    - loss = np.sum(np.log(p[rows, y])) / n
    kinds:
    - wrong-forward
    - wrong-sign
