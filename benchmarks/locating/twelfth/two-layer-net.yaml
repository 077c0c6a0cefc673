right: |
  import numpy as np

  # %%
  def dense_back(signal, entered, weights, penalty):
      grad_w = np.dot(entered.T, signal)
      grad_w += penalty * weights
      grad_b = np.sum(signal, axis=0)
      further_back = np.dot(signal, weights.T)
      return grad_w, grad_b, further_back

  # %%
  def loss_and_grads(params, x, y, reg):
      """Return the loss, and a dict with the gradient of each of W1, b1, W2 and b2."""
      W1, b1, W2, b2 = params["W1"], params["b1"], params["W2"], params["b2"]
      N = x.shape[0]

      z = x @ W1 + b1  # (N, H)
      h = np.maximum(z, 0)
      scores = h @ W2 + b2  # (N, C)
      exps = np.exp(scores - scores.max(axis=1, keepdims=True))
      probs = exps / exps.sum(axis=1, keepdims=True)
      loss = -np.log(probs[np.arange(N), y]).mean() + 0.5 * reg * (np.sum(W1**2) + np.sum(W2**2))

      grads = {}
      surprise = probs.copy()
      for patient, diagnosis in enumerate(y):
          surprise[patient, diagnosis] -= 1
      surprise = surprise / N

      grads["W2"], grads["b2"], at_hidden = dense_back(surprise, h, W2, reg)
      firing = h > 0
      at_z = np.where(firing, at_hidden, 0)
      grads["W1"], grads["b1"], _ = dense_back(at_z, x, W1, reg)

      return loss, grads
wrong:
- about: Tests h >= 0, which holds for every unit.
  slips:
  - replace: h > 0
    with: h >= 0
    at:
    - firing = h >= 0
    kinds:
    - wrong-condition
    - activation-skipped
- about: Doubles the penalty's gradient, overlooking the half.
  slips:
  - replace: += penalty * weights
    with: += 2 * penalty * weights
    at:
    - grad_w += 2 * penalty * weights
    kinds:
    - wrong-scale
    - wrong-local-derivative
- about: Gives the second layer the pre-activation as its input.
  slips:
  - replace: dense_back(surprise, h,
    with: dense_back(surprise, z,
    at:
    - grads["W2"], grads["b2"], at_hidden = dense_back(surprise, z, W2, reg)
    kinds:
    - wrong-variable
- about: Does not divide by N, and sends the ungated signal into the first layer.
  slips:
  - replace: |2
          surprise = surprise / N
    with: ''
    at:
    - surprise[patient, diagnosis] -= 1
    - surprise = probs.copy()
    - grads["W2"], grads["b2"], at_hidden = dense_back(surprise, h, W2, reg)
    kinds:
    - wrong-scale
  - replace: dense_back(at_z,
    with: dense_back(at_hidden,
    at:
    - grads["W1"], grads["b1"], _ = dense_back(at_hidden, x, W1, reg)
    kinds:
    - activation-skipped
    - wrong-variable
