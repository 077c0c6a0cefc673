right: |
  import numpy as np


  def linear_backward(dout, x, W, b):
      # I find it easier one record at a time
      dx = np.zeros(x.shape)
      dW = np.zeros(W.shape)
      db = np.zeros(b.shape)
      for n, (features, err) in enumerate(zip(x, dout)):
          dx[n] = W.dot(err)
          dW += np.outer(features, err)
          db += err
      return dx, dW, db
wrong:
- about: Has the outer product the wrong way round.
  slips:
  - replace: np.outer(features, err)
    with: np.outer(err, features)
    at:
    - dW += np.outer(err, features)
    kinds:
    - misplaced-transpose
- about: Keeps only the last row's weight gradient, and collapses the bias gradient to one total.
  slips:
  - replace: dW += np
    with: dW = np
    at:
    - dW = np.outer(features, err)
    kinds:
    - overwritten-gradient
  - replace: db += err
    with: db += err.sum()
    at:
    - db += err.sum()
    kinds:
    - wrong-axis
