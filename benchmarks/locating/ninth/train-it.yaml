right: |
  import numpy as np


  def loss_and_grads(params, x, y, reg):
      W1, b1, W2, b2 = params["W1"], params["b1"], params["W2"], params["b2"]
      n = len(x)
      hidden = np.maximum(x @ W1 + b1, 0)
      s = hidden @ W2 + b2
      e = np.exp(s - s.max(axis=1, keepdims=True))
      p = e / e.sum(axis=1, keepdims=True)
      loss = -np.log(p[range(n), y]).mean() + reg / 2 * ((W1**2).sum() + (W2**2).sum())

      ds = p.copy()
      ds[range(n), y] -= 1
      ds /= n
      dhidden = ds @ W2.T
      dhidden[hidden <= 0] = 0
      return loss, {
          "W1": x.T @ dhidden + reg * W1,
          "b1": dhidden.sum(0),
          "W2": hidden.T @ ds + reg * W2,
          "b2": ds.sum(0),
      }

  # %%
  def descend(params, grads, rate):
      return {key: params[key] - rate * grads[key] for key in params}


  def train(params, x, y, reg, rate, steps):
      history = []
      theta = dict(params)
      for epoch in range(steps):
          value, grads = loss_and_grads(theta, x, y, reg)
          history.append(value)
          theta = descend(theta, grads, rate)
      return theta, history
wrong:
- about: "Measures every gradient at the starting parameters."
  slips:
  - replace: "loss_and_grads(theta,"
    with: "loss_and_grads(params,"
    at:
    - "value, grads = loss_and_grads(params, x, y, reg)"
    kinds: [wrong-variable, stale-gradient]
- about: "The ReLU mask never fires, and training takes one step too few."
  slips:
  - replace: "hidden <= 0"
    with: "hidden < 0"
    at:
    - "dhidden[hidden < 0] = 0"
    kinds: [wrong-condition, activation-skipped]
  - replace: "range(steps)"
    with: "range(1, steps)"
    at:
    - "for epoch in range(1, steps):"
    kinds: [wrong-index]
