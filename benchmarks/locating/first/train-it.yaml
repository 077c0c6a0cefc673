right: |
  import numpy as np


  def loss_and_grads(params, x, y, reg):
      W1, b1, W2, b2 = params["W1"], params["b1"], params["W2"], params["b2"]
      N = x.shape[0]
      z = x @ W1 + b1
      h = np.maximum(z, 0)
      scores = h @ W2 + b2
      exps = np.exp(scores - scores.max(axis=1, keepdims=True))
      probs = exps / exps.sum(axis=1, keepdims=True)
      loss = -np.log(probs[np.arange(N), y]).mean() + 0.5 * reg * (np.sum(W1**2) + np.sum(W2**2))
      ds = probs.copy()
      ds[np.arange(N), y] -= 1
      ds /= N
      dz = (ds @ W2.T) * (z > 0)
      grads = {}
      grads["W2"] = h.T @ ds + reg * W2
      grads["b2"] = ds.sum(0)
      grads["W1"] = x.T @ dz + reg * W1
      grads["b1"] = dz.sum(0)
      return loss, grads


  def train(params, x, y, reg, rate, steps):
      losses = []
      for step in range(steps):
          loss, grads = loss_and_grads(params, x, y, reg)
          losses.append(loss)
          for k in params:
              params[k] = params[k] - rate * grads[k]
      return params, losses
wrong:
- about: Leaves the penalty out of the gradient of W1, and updates the weights only.
  slips:
  - replace: x.T @ dz + reg * W1
    with: x.T @ dz
    at:
    - grads["W1"] = x.T @ dz
    kinds:
    - missing-term
  - replace: 'for k in params:'
    with: 'for k in ("W1", "W2"):'
    at:
    - 'for k in ("W1", "W2"):'
    kinds:
    - wrong-index
    - missing-gradient
    - other
- about: Computes the gradient once, before the loop.
  slips:
  - replace: |-
      for step in range(steps):
              loss, grads = loss_and_grads(params, x, y, reg)
    with: |-
      loss, grads = loss_and_grads(params, x, y, reg)
          for step in range(steps):
    at:
    - loss, grads = loss_and_grads(params, x, y, reg)
    - 'for step in range(steps):'
    kinds:
    - stale-gradient
