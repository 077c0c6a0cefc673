right: |
  import numpy as np


  def dense_back(upstream, layer_in, weight, l2):
      """Gradients of one dense layer: (input, weight, bias)."""
      d_weight = layer_in.T.dot(upstream)
      d_weight += l2 * weight
      d_bias = np.sum(upstream, axis=0)
      d_in = upstream.dot(weight.T)
      return d_in, d_weight, d_bias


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
      actual = np.zeros_like(probs)
      for row, label in enumerate(y):
          actual[row, label] = 1
      d_scores = (probs - actual) / N

      d_h, grads["W2"], grads["b2"] = dense_back(d_scores, h, W2, reg)
      d_z = np.where(z > 0, d_h, 0)
      _, grads["W1"], grads["b1"] = dense_back(d_z, x, W1, reg)

      return loss, grads
wrong:
- about: Doubles the penalty's gradient, overlooking the half in the loss.
  slips:
  - replace: += l2 * weight
    with: += 2 * l2 * weight
    at:
    - d_weight += 2 * l2 * weight
    kinds:
    - wrong-scale
- about: Gives the second layer the pre-activation as its input.
  slips:
  - replace: dense_back(d_scores, h,
    with: dense_back(d_scores, z,
    at:
    - d_h, grads["W2"], grads["b2"] = dense_back(d_scores, z, W2, reg)
    kinds:
    - wrong-variable
- about: Marks the label's whole column in the one-hot matrix.
  slips:
  - replace: actual[row, label] = 1
    with: actual[:, label] = 1
    at:
    - actual[:, label] = 1
    kinds:
    - wrong-index
- about: Forgets to divide by N, and applies ReLU to the gradient itself.
  slips:
  - replace: (probs - actual) / N
    with: probs - actual
    at:
    - d_scores = probs - actual
    kinds:
    - wrong-scale
  - replace: np.where(z > 0, d_h, 0)
    with: np.maximum(d_h, 0)
    at:
    - d_z = np.maximum(d_h, 0)
    kinds:
    - wrong-condition
    - wrong-local-derivative
    - wrong-variable
