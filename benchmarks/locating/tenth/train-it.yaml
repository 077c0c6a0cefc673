right: |
  import numpy as np


  def softmax(s):
      e = np.exp(s - np.max(s, axis=1)[:, None])
      return e / np.sum(e, axis=1)[:, None]


  def loss_and_grads(params, x, y, reg):
      W1, W2 = params["W1"], params["W2"]
      hidden = np.maximum(0, x.dot(W1) + params["b1"])
      P = softmax(hidden.dot(W2) + params["b2"])
      Y = np.eye(W2.shape[1])[y]
      penalty = reg / 2 * ((W1 * W1).sum() + (W2 * W2).sum())
      loss = -np.mean(np.log(np.sum(P * Y, axis=1))) + penalty

      err2 = (P - Y) / len(x)
      err1 = err2.dot(W2.T) * (hidden > 0)
      return loss, {
          "W1": x.T.dot(err1) + reg * W1,
          "b1": err1.sum(0),
          "W2": hidden.T.dot(err2) + reg * W2,
          "b2": err2.sum(0),
      }


  def train(params, x, y, reg, rate, steps):
      history = []
      current = dict(params)
      for epoch in range(steps):
          L, grads = loss_and_grads(current, x, y, reg)
          history.append(L)
          for key in ["W1", "b1", "W2", "b2"]:
              current[key] = current[key] - rate * grads[key]
      return current, history
wrong:
- about: Always takes the gradient at the starting parameters.
  slips:
  - replace: loss_and_grads(current,
    with: loss_and_grads(params,
    at:
    - L, grads = loss_and_grads(params, x, y, reg)
    kinds:
    - wrong-variable
    - stale-gradient
- about: Never updates the biases, and leaves the penalty out of W2's gradient.
  slips:
  - replace: '["W1", "b1", "W2", "b2"]'
    with: '["W1", "W2"]'
    at:
    - 'for key in ["W1", "W2"]:'
    kinds:
    - wrong-index
    - missing-gradient
  - replace: hidden.T.dot(err2) + reg * W2
    with: hidden.T.dot(err2)
    at:
    - '"W2": hidden.T.dot(err2),'
    kinds:
    - missing-term
