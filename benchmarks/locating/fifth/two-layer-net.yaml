right: |
  import numpy as np


  def dense_back(signal, inputs, weights, reg):
      d_weights = inputs.T @ signal
      d_weights += reg * weights
      d_bias = signal.sum(axis=0)
      d_inputs = signal @ weights.T
      return d_inputs, d_weights, d_bias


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
      delta2 = probs.copy()
      for n in range(N):
          delta2[n, y[n]] -= 1
      delta2 /= N
      dh, grads["W2"], grads["b2"] = dense_back(delta2, h, W2, reg)
      delta1 = np.where(z > 0, dh, 0.0)
      _, grads["W1"], grads["b1"] = dense_back(delta1, x, W1, reg)

      return loss, grads
wrong:
- about: "The division by N is indented into the loop."
  slips:
  - replace: "    delta2 /= N"
    with: "        delta2 /= N"
    at: ["delta2 /= N"]
    kinds: ["wrong-scale"]
- about: "Hands the second layer the pre-activation as its input."
  slips:
  - replace: "dense_back(delta2, h,"
    with: "dense_back(delta2, z,"
    at: ["dh, grads[\"W2\"], grads[\"b2\"] = dense_back(delta2, z, W2, reg)"]
    kinds: ["wrong-variable"]
- about: "Averages the bias gradient, though the signal is already divided by N."
  slips:
  - replace: "signal.sum(axis=0)"
    with: "signal.mean(axis=0)"
    at: ["d_bias = signal.mean(axis=0)"]
    kinds: ["wrong-scale"]
- about: "Doubles the regularisation gradient, and passes on z in place of the gradient through the ReLU."
  slips:
  - replace: "+= reg * weights"
    with: "+= 2 * reg * weights"
    at: ["d_weights += 2 * reg * weights"]
    kinds: ["wrong-scale"]
  - replace: "np.where(z > 0, dh, 0.0)"
    with: "np.where(z > 0, z, 0.0)"
    at: ["delta1 = np.where(z > 0, z, 0.0)"]
    kinds: ["wrong-variable", "upstream-ignored", "wrong-local-derivative"]
