right: |
  import numpy as np


  def linear_backward(dout, x, W, b):
      # (N,O)(O,I) -> (N,I)
      dx = np.dot(dout, W.T)
      # (I,N)(N,O) -> (I,O)
      dW = np.dot(x.T, dout)
      db = dout.sum(0)
      return dx, dW, db
wrong:
- about: "Reshapes W to the needed shape instead of transposing it."
  slips:
  - replace: "np.dot(dout, W.T)"
    with: "np.dot(dout, W.reshape(W.shape[1], W.shape[0]))"
    at:
    - "dx = np.dot(dout, W.reshape(W.shape[1], W.shape[0]))"
    kinds: [misplaced-transpose]
- about: "Averages the bias's gradient over the batch."
  slips:
  - replace: "dout.sum(0)"
    with: "dout.mean(0)"
    at:
    - "db = dout.mean(0)"
    kinds: [wrong-scale]
