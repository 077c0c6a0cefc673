right: |
  import numpy as np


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
      error = probs.copy()
      error[range(N), y] -= 1
      error /= N

      grads["W2"] = np.dot(h.T, error)
      grads["b2"] = np.sum(error, axis=0)

      hidden_error = np.dot(error, W2.T)
      hidden_error[h <= 0] = 0

      grads["W1"] = np.dot(x.T, hidden_error)
      grads["b1"] = np.sum(hidden_error, axis=0)

      # dont forget regularization
      grads["W2"] += reg * W2
      grads["W1"] += reg * W1

      return loss, grads
wrong:
- about: "Subtracts 1 from whole columns instead of one entry in each row."
  slips:
  - replace: "error[range(N), y]"
    with: "error[:, y]"
    at:
    - "error[:, y] -= 1"
    kinds: [wrong-index]
- about: "Sends the signal back through the weights' gradient instead of the weights."
  slips:
  - replace: "np.dot(error, W2.T)"
    with: "np.dot(error, grads[\"W2\"].T)"
    at:
    - "hidden_error = np.dot(error, grads[\"W2\"].T)"
    kinds: [wrong-variable]
- about: "Never divides the scores' gradient by the batch size."
  slips:
  - replace: "    error /= N\n"
    with: ""
    at:
    - "error[range(N), y] -= 1"
    - "error = probs.copy()"
    - "grads[\"W2\"] = np.dot(h.T, error)"
    kinds: [wrong-scale]
- about: "Masks where the ReLU's output is negative, which is nowhere, and keeps the penalty's half in one gradient."
  slips:
  - replace: "hidden_error[h <= 0]"
    with: "hidden_error[h < 0]"
    at:
    - "hidden_error[h < 0] = 0"
    kinds: [wrong-condition, activation-skipped]
  - replace: "+= reg * W2"
    with: "+= 0.5 * reg * W2"
    at:
    - "grads[\"W2\"] += 0.5 * reg * W2"
    kinds: [wrong-scale]
