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

      err2 = (probs - np.eye(len(b2))[y]) / N
      err1 = (err2 @ W2.T) * (z > 0)
      return loss, {
          "W1": x.T @ err1 + reg * W1,
          "b1": err1.sum(0),
          "W2": h.T @ err2 + reg * W2,
          "b2": err2.sum(0),
      }


  def euler_step(state, slopes, dt):
      new_state = dict(state)
      for key in ["W1", "b1", "W2", "b2"]:
          new_state[key] = state[key] - dt * slopes[key]
      return new_state


  def train(params, x, y, reg, rate, steps):
      history = []
      current = params
      for epoch in range(steps):
          J, slopes = loss_and_grads(current, x, y, reg)
          history.append(J)
          current = euler_step(current, slopes, rate)
      return current, history
wrong:
- about: Always measures the gradient at the starting parameters.
  slips:
  - replace: loss_and_grads(current,
    with: loss_and_grads(params,
    at:
    - J, slopes = loss_and_grads(params, x, y, reg)
    kinds:
    - wrong-variable
    - stale-gradient
- about: Updates the weights only, and leaves the penalty out of W2's gradient.
  slips:
  - replace: '["W1", "b1", "W2", "b2"]'
    with: '["W1", "W2"]'
    at:
    - 'for key in ["W1", "W2"]:'
    kinds:
    - missing-gradient
    - wrong-index
    - missing-term
  - replace: h.T @ err2 + reg * W2
    with: h.T @ err2
    at:
    - '"W2": h.T @ err2,'
    kinds:
    - missing-term
