right: |
  import numpy as np
  # %%
  def softmax(s):
      e = np.exp(s - s.max(1, keepdims=True))
      return e / e.sum(1, keepdims=True)


  def loss_and_grads(params, x, y, reg):
      W1, W2 = params["W1"], params["W2"]
      hidden = np.maximum(0, x @ W1 + params["b1"])
      p = softmax(hidden @ W2 + params["b2"])
      target = np.eye(p.shape[1])[y]
      penalty = reg / 2 * ((W1**2).sum() + (W2**2).sum())
      loss = -np.log((p * target).sum(1)).mean() + penalty
      d2 = (p - target) / len(x)
      d1 = d2 @ W2.T
      d1[hidden <= 0] = 0
      return loss, {
          "W1": x.T @ d1 + reg * W1,
          "b1": d1.sum(0),
          "W2": hidden.T @ d2 + reg * W2,
          "b2": d2.sum(0),
      }

  # %%
  def sgd_step(params, grads, lr):
      return {name: w - lr * grads[name] for name, w in params.items()}


  def train(params, x, y, reg, rate, steps):
      history = []
      current = dict(params)
      while len(history) < steps:
          value, grads = loss_and_grads(current, x, y, reg)
          current = sgd_step(current, grads, rate)
          history.append(value)
      return current, history
wrong:
- about: Every step starts from the initial parameters.
  slips:
  - replace: sgd_step(current, grads, rate)
    with: sgd_step(params, grads, rate)
    at:
    - current = sgd_step(params, grads, rate)
    kinds:
    - wrong-variable
- about: Records the loss after each step.
  slips:
  - replace: history.append(value)
    with: history.append(loss_and_grads(current, x, y, reg)[0])
    at:
    - history.append(loss_and_grads(current, x, y, reg)[0])
    kinds:
    - wrong-variable
    - early-update
    - other
