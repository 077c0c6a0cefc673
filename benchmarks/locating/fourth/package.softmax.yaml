right: |
  import numpy as np


  def softmax_loss(x, y):
      rows = np.arange(len(y))
      shifted = x - x.max(axis=1, keepdims=True)
      Z = np.exp(shifted).sum(axis=1)
      loss = np.mean(np.log(Z) - shifted[rows, y])
      dx = np.exp(shifted) / Z[:, None]
      dx[rows, y] -= 1
      dx /= len(y)
      return loss, dx
wrong:
  - about: "Takes 1 from whole columns."
    slips:
      - replace: "dx[rows, y] -= 1"
        with: "dx[:, y] -= 1"
        at: ["dx[:, y] -= 1"]
        kinds: ["wrong-index"]
  - about: "Mixes shifted and raw scores in the loss, and does not divide the gradient by N."
    slips:
      - replace: "loss = np.mean(np.log(Z) - shifted[rows, y])"
        with: "loss = np.mean(np.log(Z) - x[rows, y])"
        at: ["loss = np.mean(np.log(Z) - x[rows, y])"]
        kinds: ["wrong-variable", "wrong-forward"]
      - replace: "    dx /= len(y)\n"
        with: ""
        at: ["dx[rows, y] -= 1", "return loss, dx"]
        kinds: ["wrong-scale"]
