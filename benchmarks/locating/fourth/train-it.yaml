right: |
  import numpy as np


  def loss_and_grads(params, x, y, reg):
      W1, b1, W2, b2 = (params[k] for k in ("W1", "b1", "W2", "b2"))
      n = len(x)
      h = np.maximum(x @ W1 + b1, 0)
      s = h @ W2 + b2
      p = np.exp(s - s.max(1, keepdims=True))
      p /= p.sum(1, keepdims=True)
      loss = -np.log(p[range(n), y]).mean() + reg / 2 * ((W1**2).sum() + (W2**2).sum())
      ds = (p - np.eye(p.shape[1])[y]) / n
      dz = (ds @ W2.T) * (h > 0)
      return loss, dict(W1=x.T @ dz + reg * W1, b1=dz.sum(0), W2=h.T @ ds + reg * W2, b2=ds.sum(0))

  # %%
  def train(params, x, y, reg, rate, steps):
      current = dict(params)
      curve = []
      for step in range(steps):
          value, g = loss_and_grads(current, x, y, reg)
          curve.append(value)
          for k in g:
              current[k] = current[k] - rate * g[k]
      return current, curve
wrong:
  - about: "Always measures the gradient at the starting parameters."
    slips:
      - replace: "value, g = loss_and_grads(current, x, y, reg)"
        with: "value, g = loss_and_grads(params, x, y, reg)"
        at: ["value, g = loss_and_grads(params, x, y, reg)"]
        kinds: ["stale-gradient", "wrong-variable"]
  - about: "Tests the ReLU output with >=, and steps from the starting parameters each time."
    slips:
      - replace: "current[k] = current[k] - rate * g[k]"
        with: "current[k] = params[k] - rate * g[k]"
        at: ["current[k] = params[k] - rate * g[k]"]
        kinds: ["wrong-variable"]
      - replace: "dz = (ds @ W2.T) * (h > 0)"
        with: "dz = (ds @ W2.T) * (h >= 0)"
        at: ["dz = (ds @ W2.T) * (h >= 0)"]
        kinds: ["wrong-condition", "activation-skipped"]
