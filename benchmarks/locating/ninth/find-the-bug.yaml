right: |
  import numpy as np


  def sigmoid(z):
      return 1 / (1 + np.exp(-z))


  def dense_back(delta, inp, W):
      return delta @ W.T, inp.T @ delta, delta.sum(axis=0)


  def loss_and_grads(params, x, y):
      W1, W2, W3 = params["W1"], params["W2"], params["W3"]

      h = np.tanh(x @ W1 + params["b1"])
      r = np.tanh(h @ W2 + params["b2"])
      g = h + r
      p = sigmoid(g @ W3 + params["b3"])
      loss = np.mean((p - y) ** 2)

      grads = {}
      dp = 2 * (p - y) / p.size
      dz3 = dp * p * (1 - p)
      dg, grads["W3"], grads["b3"] = dense_back(dz3, g, W3)

      dz2 = dg * (1 - r**2)
      dh_layer, grads["W2"], grads["b2"] = dense_back(dz2, h, W2)

      dh = dh_layer + dg
      dz1 = dh * (1 - h**2)
      _, grads["W1"], grads["b1"] = dense_back(dz1, x, W1)
      return loss, grads
wrong:
- about: "Takes the skip connection's gradient from after the tanh's slope."
  slips:
  - replace: "dh_layer + dg"
    with: "dh_layer + dz2"
    at:
    - "dh = dh_layer + dz2"
    kinds: [wrong-variable]
- about: "Divides by the rows instead of the elements, and still misses the skip connection."
  slips:
  - replace: "/ p.size"
    with: "/ len(p)"
    at:
    - "dp = 2 * (p - y) / len(p)"
    kinds: [wrong-scale]
  - replace: "dh_layer + dg"
    with: "dh_layer"
    at:
    - "dh = dh_layer"
    kinds: [missing-term, overwritten-gradient]
