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

      grads = {}
      dscores = probs.copy()
      dscores[np.arange(N), y] -= 1
      dscores /= N
      grads["W2"] = h.T @ dscores + reg * W2
      grads["b2"] = dscores.sum(axis=0)
      dh = dscores @ W2.T
      dz = dh * (z > 0)
      grads["W1"] = x.T @ dz + reg * W1
      grads["b1"] = dz.sum(axis=0)
      return loss, grads
wrong:
- about: Masks by the sign of the gradient.
  slips:
  - replace: dh * (z > 0)
    with: dh * (dh > 0)
    at:
    - dz = dh * (dh > 0)
    kinds:
    - wrong-condition
    - wrong-variable
    - wrong-local-derivative
- about: Uses the pre-activation for the second layer's weights.
  slips:
  - replace: h.T @ dscores
    with: z.T @ dscores
    at:
    - grads["W2"] = z.T @ dscores + reg * W2
    kinds:
    - wrong-variable
- about: Subtracts 1 from whole columns.
  slips:
  - replace: dscores[np.arange(N), y] -= 1
    with: dscores[:, y] -= 1
    at:
    - dscores[:, y] -= 1
    kinds:
    - wrong-index
- about: Leaves out the penalty on W2, and takes b1's gradient from before the ReLU mask.
  slips:
  - replace: h.T @ dscores + reg * W2
    with: h.T @ dscores
    at:
    - grads["W2"] = h.T @ dscores
    kinds:
    - missing-term
  - replace: dz.sum(axis=0)
    with: dh.sum(axis=0)
    at:
    - grads["b1"] = dh.sum(axis=0)
    kinds:
    - wrong-variable
    - activation-skipped
