right: |
  import numpy as np


  def sigmoid(z):
      return 1 / (1 + np.exp(-z))


  def tanh_slope(out):
      return 1 - out**2


  def loss_and_grads(params, x, y):
      W1, W2, W3 = params["W1"], params["W2"], params["W3"]
      h = np.tanh(x @ W1 + params["b1"])
      r = np.tanh(h @ W2 + params["b2"])
      g = h + r
      p = sigmoid(g @ W3 + params["b3"])
      loss = np.mean((p - y) ** 2)

      delta3 = 2 * (p - y) / y.size * (p - p**2)
      dg = delta3 @ W3.T
      delta2 = dg * tanh_slope(r)
      via_layer = delta2 @ W2.T
      via_skip = dg
      delta1 = (via_layer + via_skip) * tanh_slope(h)

      grads = {}
      for k, inp, delta in [("1", x, delta1), ("2", h, delta2), ("3", g, delta3)]:
          grads["W" + k] = inp.T @ delta
          grads["b" + k] = delta.sum(axis=0)
      return loss, grads
wrong:
- about: Adds the skip connection after the first tanh's slope.
  slips:
  - replace: (via_layer + via_skip) * tanh_slope(h)
    with: via_layer * tanh_slope(h) + via_skip
    at:
    - delta1 = via_layer * tanh_slope(h) + via_skip
    kinds:
    - activation-skipped
    - wrong-order
- about: Takes the skip's slope of 1 for its gradient.
  slips:
  - replace: via_skip = dg
    with: via_skip = 1
    at:
    - via_skip = 1
    kinds:
    - upstream-ignored
