right: |
  import numpy as np


  def dense_backward(delta, inputs, weights, reg):
      d_weights = inputs.T @ delta
      d_weights += reg * weights
      d_bias = np.sum(delta, axis=0)
      d_inputs = delta @ weights.T
      return d_inputs, d_weights, d_bias


  def loss_and_grads(params, x, y, reg):
      W1, b1, W2, b2 = params["W1"], params["b1"], params["W2"], params["b2"]
      N = x.shape[0]

      z = x @ W1 + b1  # (N, H)
      h = np.maximum(z, 0)
      scores = h @ W2 + b2  # (N, C)
      exps = np.exp(scores - scores.max(axis=1, keepdims=True))
      probs = exps / exps.sum(axis=1, keepdims=True)
      loss = -np.log(probs[np.arange(N), y]).mean() + 0.5 * reg * (np.sum(W1**2) + np.sum(W2**2))

      grads = {}
      targets = np.zeros_like(probs)
      targets[np.arange(N), y] = 1
      delta2 = (probs - targets) / N
      dh, grads["W2"], grads["b2"] = dense_backward(delta2, h, W2, reg)
      delta1 = dh * (z > 0)
      _, grads["W1"], grads["b1"] = dense_backward(delta1, x, W1, reg)

      return loss, grads
wrong:
- about: Applies ReLU to the gradient.
  slips:
  - replace: dh * (z > 0)
    with: np.maximum(dh, 0)
    at:
    - delta1 = np.maximum(dh, 0)
    kinds:
    - wrong-local-derivative
    - wrong-condition
    - wrong-variable
- about: Builds the one-hot with a slice.
  slips:
  - replace: targets[np.arange(N), y]
    with: targets[:, y]
    at:
    - targets[:, y] = 1
    kinds:
    - wrong-index
- about: Gives the second layer the pre-activation.
  slips:
  - replace: (delta2, h, W2
    with: (delta2, z, W2
    at:
    - dh, grads["W2"], grads["b2"] = dense_backward(delta2, z, W2, reg)
    kinds:
    - wrong-variable
- about: Forgets the penalty's gradient, and the division by N.
  slips:
  - replace: "    d_weights += reg * weights\n"
    with: ''
    at:
    - d_weights = inputs.T @ delta
    - d_bias = np.sum(delta, axis=0)
    - return d_inputs, d_weights, d_bias
    kinds:
    - missing-term
  - replace: (probs - targets) / N
    with: probs - targets
    at:
    - delta2 = probs - targets
    kinds:
    - wrong-scale
