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
      dz3 = dp * p * (1 - p)
      grads["W3"] = g.T @ dz3
      grads["b3"] = dz3.sum(axis=0)

      dg = dz3 @ W3.T
      dz2 = dg * (1 - r**2)
      grads["W2"] = h.T @ dz2
      grads["b2"] = dz2.sum(axis=0)

      dh_main = dz2 @ W2.T
      dh_skip = dg
      dh = dh_main + dh_skip
      dz1 = dh * (1 - h**2)
      grads["W1"] = x.T @ dz1
      grads["b1"] = dz1.sum(axis=0)
      return loss, grads
wrong:
- about: Takes the skip path's gradient from behind the second tanh.
  slips:
  - replace: dh_skip = dg
    with: dh_skip = dz2
    at:
    - dh_skip = dz2
    kinds:
    - wrong-variable
- about: Changes the mean's divisor to the batch size, and feeds W3's gradient r instead of g.
  slips:
  - replace: / p.size
    with: / len(p)
    at:
    - dp = 2 * (p - y) / len(p)
    kinds:
    - wrong-scale
  - replace: g.T @ dz3
    with: r.T @ dz3
    at:
    - grads["W3"] = r.T @ dz3
    kinds:
    - wrong-variable
    - missing-term
