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
      slope = p - p**2  # bug 1
      dz3 = dp * slope
      grads["W3"] = g.T @ dz3
      grads["b3"] = dz3.sum(axis=0)

      dg = dz3 @ W3.T
      dz2 = dg * (1 - r**2)
      grads["W2"] = h.T @ dz2
      grads["b2"] = dz2.sum(axis=0)

      dh_layer = dz2 @ W2.T
      dh_skip = dg  # bug 2
      dh = dh_layer + dh_skip
      dz1 = dh * (1 - h**2)
      grads["W1"] = x.T @ dz1
      grads["b1"] = dz1.sum(axis=0)
      return loss, grads
wrong:
- about: Sends the gradient from after the second tanh down the skip connection.
  slips:
  - replace: dh_skip = dg
    with: dh_skip = dz2
    at:
    - 'dh_skip = dz2  # bug 2'
    kinds:
    - wrong-variable
- about: Changes the mean's divisor to the batch size, and takes the tanh slope for the sigmoid.
  slips:
  - replace: / p.size
    with: / len(p)
    at:
    - dp = 2 * (p - y) / len(p)
    kinds:
    - wrong-scale
  - replace: slope = p - p**2
    with: slope = 1 - p**2
    at:
    - 'slope = 1 - p**2  # bug 1'
    kinds:
    - wrong-local-derivative
