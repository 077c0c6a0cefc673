right: |
  import numpy as np


  def loss_and_grads(params, x, y, reg):
      W1, b1, W2, b2 = params["W1"], params["b1"], params["W2"], params["b2"]
      N = x.shape[0]
      hidden = np.maximum(x @ W1 + b1, 0)
      scores = hidden @ W2 + b2
      exps = np.exp(scores - scores.max(axis=1, keepdims=True))
      probs = exps / exps.sum(axis=1, keepdims=True)
      loss = -np.log(probs[np.arange(N), y]).mean() + 0.5 * reg * (np.sum(W1**2) + np.sum(W2**2))

      dscores = probs.copy()
      dscores[range(N), y] -= 1
      dscores /= N
      dhidden = dscores @ W2.T
      dhidden[hidden <= 0] = 0
      grads = {
          "W2": hidden.T @ dscores + reg * W2,
          "b2": dscores.sum(axis=0),
          "W1": x.T @ dhidden + reg * W1,
          "b1": dhidden.sum(axis=0),
      }
      return loss, grads


  def train(params, x, y, reg, rate, steps):
      theta = {k: v.copy() for k, v in params.items()}
      history = []
      for epoch in range(steps):
          value, grads = loss_and_grads(theta, x, y, reg)
          history.append(value)
          for k in theta:
              theta[k] = theta[k] - rate * grads[k]
      return theta, history
wrong:
- about: Measures the gradient at the starting parameters each time.
  slips:
  - replace: loss_and_grads(theta,
    with: loss_and_grads(params,
    at:
    - value, grads = loss_and_grads(params, x, y, reg)
    kinds:
    - wrong-variable
    - stale-gradient
- about: Updates only the weights.
  slips:
  - replace: 'for k in theta:'
    with: 'for k in ("W1", "W2"):'
    at:
    - 'for k in ("W1", "W2"):'
    kinds:
    - missing-gradient
    - wrong-index
