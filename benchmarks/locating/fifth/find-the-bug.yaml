right: |
  import numpy as np


  def sigmoid(z):
      return 1 / (1 + np.exp(-z))


  def loss_and_grads(params, x, y):
      """Return the loss, and a dict with the gradient of each parameter. x is (N, D) and y is (N, C)."""
      W1, W2, W3 = params["W1"], params["W2"], params["W3"]

      # The forward pass is right.
      h = np.tanh(x @ W1 + params["b1"])
      r = np.tanh(h @ W2 + params["b2"])
      g = h + r
      p = sigmoid(g @ W3 + params["b3"])
      loss = np.mean((p - y) ** 2)

      grads = {}
      dp = 2 * (p - y) / p.size
      dz3 = dp * p * (1 - p)  # p is already the sigmoid
      grads["W3"] = g.T @ dz3
      grads["b3"] = dz3.sum(axis=0)

      dg = dz3 @ W3.T
      dr = dg
      dz2 = dr * (1 - r**2)
      grads["W2"] = h.T @ dz2
      grads["b2"] = dz2.sum(axis=0)

      through_layer = dz2 @ W2.T
      through_skip = dg
      dh = through_layer + through_skip
      dz1 = dh * (1 - h**2)
      grads["W1"] = x.T @ dz1
      grads["b1"] = dz1.sum(axis=0)
      return loss, grads
wrong:
- about: "Sends the post-tanh gradient down the skip connection."
  slips:
  - replace: "through_skip = dg"
    with: "through_skip = dz2"
    at: ["through_skip = dz2"]
    kinds: ["wrong-variable"]
- about: "Changed the divisor to the number of rows, and dropped the transpose of the square W2."
  slips:
  - replace: "/ p.size"
    with: "/ len(p)"
    at: ["dp = 2 * (p - y) / len(p)"]
    kinds: ["wrong-scale"]
  - replace: "dz2 @ W2.T"
    with: "dz2 @ W2"
    at: ["through_layer = dz2 @ W2"]
    kinds: ["misplaced-transpose"]
