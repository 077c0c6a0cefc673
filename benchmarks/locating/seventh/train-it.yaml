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

      ds = (probs - np.eye(W2.shape[1])[y]) / N
      dz = (ds @ W2.T) * (z > 0)
      return loss, {
          "W1": x.T @ dz + reg * W1,
          "b1": dz.sum(0),
          "W2": h.T @ ds + reg * W2,
          "b2": ds.sum(0),
      }


  def train(params, x, y, reg, rate, steps):
      history = []
      current = dict(params)
      for epoch in range(steps):
          L, g = loss_and_grads(current, x, y, reg)
          history.append(L)
          for key in current:
              current[key] = current[key] - rate * g[key]
      return current, history
wrong:
- about: "Measures every gradient at the starting parameters."
  slips:
  - replace: "L, g = loss_and_grads(current,"
    with: "L, g = loss_and_grads(params,"
    at:
    - "L, g = loss_and_grads(params, x, y, reg)"
    kinds: [wrong-variable, stale-gradient]
- about: "Leaves the ReLU out of the backward pass, and takes one step too few."
  slips:
  - replace: "(ds @ W2.T) * (z > 0)"
    with: "ds @ W2.T"
    at:
    - "dz = ds @ W2.T"
    kinds: [activation-skipped]
  - replace: "range(steps)"
    with: "range(1, steps)"
    at:
    - "for epoch in range(1, steps):"
    kinds: [wrong-index]
