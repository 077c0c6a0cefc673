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

      dh = dz2 @ W2.T
      dh += dg  # skip connection
      dz1 = dh * (1 - h**2)
      grads["W1"] = x.T @ dz1
      grads["b1"] = dz1.sum(axis=0)
      return loss, grads
wrong:
  - about: "Sends the wrong signal along the skip connection."
    slips:
      - replace: "dh += dg  # skip connection"
        with: "dh += dz2  # skip connection"
        at: ["dh += dz2  # skip connection"]
        kinds: ["wrong-variable"]
  - about: "Mends only half of the sigmoid slope."
    slips:
      - replace: "dz3 = dp * p * (1 - p)"
        with: "dz3 = dp * p * (1 - sigmoid(p))"
        at: ["dz3 = dp * p * (1 - sigmoid(p))"]
        kinds: ["wrong-local-derivative"]
