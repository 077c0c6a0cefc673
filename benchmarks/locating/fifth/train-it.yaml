right: |
  import numpy as np


  def loss_and_grads(params, x, y, reg):
      W1, b1, W2, b2 = [params[k] for k in ("W1", "b1", "W2", "b2")]
      n = len(x)
      hid = np.maximum(x.dot(W1) + b1, 0)
      s = hid.dot(W2) + b2
      e = np.exp(s - s.max(1, keepdims=True))
      p = e / e.sum(1, keepdims=True)
      loss = -np.log(p[range(n), y]).mean() + reg / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum())
      ds = (p - np.eye(p.shape[1])[y]) / n
      dhid = ds.dot(W2.T)
      dhid[hid <= 0] = 0
      g = {}
      g["W2"] = hid.T.dot(ds) + reg * W2
      g["b2"] = ds.sum(0)
      g["W1"] = x.T.dot(dhid) + reg * W1
      g["b1"] = dhid.sum(0)
      return loss, g


  def train(params, x, y, reg, rate, steps):
      current = dict(params)
      history = []
      for _ in range(steps):
          value, g = loss_and_grads(current, x, y, reg)
          history.append(value)
          for name in current:
              current[name] = current[name] - rate * g[name]
      return current, history
wrong:
- about: "Measures every gradient at the starting parameters."
  slips:
  - replace: "loss_and_grads(current, x"
    with: "loss_and_grads(params, x"
    at: ["value, g = loss_and_grads(params, x, y, reg)"]
    kinds: ["wrong-variable", "stale-gradient"]
- about: "The ReLU mask never fires, since the output is never below 0."
  slips:
  - replace: "hid <= 0"
    with: "hid < 0"
    at: ["dhid[hid < 0] = 0"]
    kinds: ["wrong-condition", "activation-skipped"]
