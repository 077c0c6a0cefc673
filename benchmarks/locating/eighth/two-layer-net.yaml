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
      for key in params:
          grads[key] = np.zeros(params[key].shape)

      # go through the examples one by one
      for n in range(N):
          out_error = probs[n].copy()
          out_error[y[n]] -= 1
          grads["W2"] += np.outer(h[n], out_error)
          grads["b2"] += out_error
          hidden_error = W2 @ out_error
          hidden_error[z[n] < 0] = 0
          grads["W1"] += np.outer(x[n], hidden_error)
          grads["b1"] += hidden_error

      for key in grads:
          grads[key] = grads[key] / N
      grads["W1"] = grads["W1"] + reg * W1
      grads["W2"] = grads["W2"] + reg * W2

      return loss, grads
wrong:
- about: Tests the ReLU's output for being negative, which it never is.
  slips:
  - replace: z[n] < 0
    with: h[n] < 0
    at:
    - hidden_error[h[n] < 0] = 0
    kinds:
    - wrong-condition
    - wrong-variable
    - activation-skipped
- about: The second weights' gradient uses the hidden layer before its ReLU.
  slips:
  - replace: np.outer(h[n], out_error)
    with: np.outer(z[n], out_error)
    at:
    - grads["W2"] += np.outer(z[n], out_error)
    kinds:
    - wrong-variable
- about: Never divides by the number of examples.
  slips:
  - replace: |-
      for key in grads:
              grads[key] = grads[key] / N
          grads["W1"] = grads
    with: grads["W1"] = grads
    at:
    - grads["W1"] = grads["W1"] + reg * W1
    - grads["b1"] += hidden_error
    - out_error[y[n]] -= 1
    kinds:
    - wrong-scale
- about: The first bias keeps only the last example, and the second weights' penalty is doubled.
  slips:
  - replace: grads["b1"] += hidden_error
    with: grads["b1"] = hidden_error
    at:
    - grads["b1"] = hidden_error
    kinds:
    - overwritten-gradient
  - replace: + reg * W2
    with: + 2 * reg * W2
    at:
    - grads["W2"] = grads["W2"] + 2 * reg * W2
    kinds:
    - wrong-scale
    - wrong-local-derivative
