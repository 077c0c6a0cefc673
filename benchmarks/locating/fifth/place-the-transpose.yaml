right: |
  import numpy as np


  def linear_backward(dout, x, W, b):
      dx = np.zeros(x.shape)
      dW = np.zeros(W.shape)
      db = np.zeros(b.shape)
      for n, signal in enumerate(dout):
          dx[n] = W @ signal
          dW += np.outer(x[n], signal)
          db += signal
      return dx, dW, db
wrong:
- about: "The outer product's factors are the wrong way round."
  slips:
  - replace: "np.outer(x[n], signal)"
    with: "np.outer(signal, x[n])"
    at: ["dW += np.outer(signal, x[n])"]
    kinds: ["misplaced-transpose", "swapped-operands"]
- about: "Adds the whole row's total to every bias."
  slips:
  - replace: "db += signal"
    with: "db += signal.sum()"
    at: ["db += signal.sum()"]
    kinds: ["wrong-axis"]
