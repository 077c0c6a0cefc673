right: |
  import numpy as np


  def linear_backward(dout, x, W, b):
      dx = np.einsum("no,io->ni", dout, W)
      dW = np.zeros(W.shape)
      for row, g in zip(x, dout):
          dW += np.outer(row, g)
      db = dout.sum(axis=0)
      return dx, dW, db
wrong:
  - about: "Keeps only the last row's share of dW."
    slips:
      - replace: "dW += np.outer(row, g)"
        with: "dW = np.outer(row, g)"
        at: ["dW = np.outer(row, g)"]
        kinds: ["overwritten-gradient", "missing-term"]
  - about: "Sums the bias gradient over everything."
    slips:
      - replace: "db = dout.sum(axis=0)"
        with: "db = np.ones_like(b) * dout.sum()"
        at: ["db = np.ones_like(b) * dout.sum()"]
        kinds: ["wrong-axis"]
