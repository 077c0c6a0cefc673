right: |
  import numpy as np


  def one_hot(labels, n_classes):
      table = np.zeros((len(labels), n_classes))
      table[np.arange(len(labels)), labels] = 1
      return table


  def dense_back(signal, layer_in, weights, reg):
      gW = layer_in.T @ signal
      gW = gW + reg * weights
      gb = signal.sum(axis=0)
      return gW, gb, signal @ weights.T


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
      targets = one_hot(y, W2.shape[1])
      delta_out = (probs - targets) / N
      grads["W2"], grads["b2"], delta_h = dense_back(delta_out, h, W2, reg)
      delta_z = np.where(z > 0, delta_h, 0)
      grads["W1"], grads["b1"], _ = dense_back(delta_z, x, W1, reg)

      return loss, grads
wrong:
- about: Gives the second layer the input from before the ReLU.
  slips:
  - replace: (delta_out, h, W2
    with: (delta_out, z, W2
    at:
    - grads["W2"], grads["b2"], delta_h = dense_back(delta_out, z, W2, reg)
    kinds:
    - wrong-variable
- about: The one-hot helper sets whole columns.
  slips:
  - replace: table[np.arange(len(labels)), labels]
    with: table[:, labels]
    at:
    - table[:, labels] = 1
    kinds:
    - wrong-index
- about: Divides only the targets by N.
  slips:
  - replace: (probs - targets) / N
    with: probs - targets / N
    at:
    - delta_out = probs - targets / N
    kinds:
    - wrong-scale
    - wrong-local-derivative
- about: Doubles the penalty's gradient, and the first layer gets the signal from before the mask.
  slips:
  - replace: gW + reg * weights
    with: gW + 2 * reg * weights
    at:
    - gW = gW + 2 * reg * weights
    kinds:
    - wrong-scale
  - replace: dense_back(delta_z,
    with: dense_back(delta_h,
    at:
    - grads["W1"], grads["b1"], _ = dense_back(delta_h, x, W1, reg)
    kinds:
    - activation-skipped
    - wrong-variable
