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
      slope3 = p - p**2  # bug 1: p has been through the sigmoid already
      dz3 = dp * slope3
      grads["W3"] = g.T @ dz3
      grads["b3"] = dz3.sum(axis=0)

      dg = dz3 @ W3.T
      dz2 = dg * (1 - r**2)
      grads["W2"] = h.T @ dz2
      grads["b2"] = dz2.sum(axis=0)

      dh_layer = dz2 @ W2.T
      dh_bypass = dg  # bug 2
      dz1 = (dh_layer + dh_bypass) * (1 - h**2)
      grads["W1"] = x.T @ dz1
      grads["b1"] = dz1.sum(axis=0)
      return loss, grads
wrong:
- about: Takes the skip connection's gradient from behind the second tanh.
  slips:
  - replace: dh_bypass = dg
    with: dh_bypass = dz2
    at:
    - 'dh_bypass = dz2  # bug 2'
    kinds:
    - wrong-variable
- about: Divides by the rows only, and drops the transpose of the square W2.
  slips:
  - replace: / p.size
    with: / len(p)
    at:
    - dp = 2 * (p - y) / len(p)
    kinds:
    - wrong-scale
  - replace: dz2 @ W2.T
    with: dz2 @ W2
    at:
    - dh_layer = dz2 @ W2
    kinds:
    - misplaced-transpose
