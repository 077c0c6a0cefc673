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
      z3 = g @ W3 + params["b3"]
      p = sigmoid(z3)
      loss = np.mean((p - y) ** 2)

      grads = {}
      dp = 2 * (p - y) / p.size
      dz3 = dp * sigmoid(z3) * (1 - sigmoid(z3))
      dg, grads["W3"], grads["b3"] = dense_back(dz3, g, W3)
      dz2 = dg * (1 - r**2)
      dh, grads["W2"], grads["b2"] = dense_back(dz2, h, W2)
      dh += dg
      dz1 = dh * (1 - h**2)
      _, grads["W1"], grads["b1"] = dense_back(dz1, x, W1)
      return loss, grads
wrong:
- about: Takes the skip connection's gradient from behind the second tanh.
  slips:
  - replace: dh += dg
    with: dh += dz2
    at:
    - dh += dz2
    kinds:
    - wrong-variable
- about: Gives the last layer r as its input, and divides by rows rather than elements.
  slips:
  - replace: dense_back(dz3, g, W3)
    with: dense_back(dz3, r, W3)
    at:
    - dg, grads["W3"], grads["b3"] = dense_back(dz3, r, W3)
    kinds:
    - wrong-variable
  - replace: / p.size
    with: / len(p)
    at:
    - dp = 2 * (p - y) / len(p)
    kinds:
    - wrong-scale
