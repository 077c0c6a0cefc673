right: |
  import numpy as np


  def one_hot(labels, classes):
      table = np.zeros((len(labels), classes))
      for row, label in enumerate(labels):
          table[row, label] = 1
      return table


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
      outputError = probs - one_hot(y, len(b2))
      grads["W2"] = np.matmul(h.T, outputError) / N
      grads["b2"] = np.mean(outputError, axis=0)

      blame = np.matmul(outputError, W2.T)
      hiddenError = np.where(z > 0, blame, 0)
      grads["W1"] = np.matmul(x.T, hiddenError) / N
      grads["b1"] = np.mean(hiddenError, axis=0)

      for name in ["W1", "W2"]:
          grads[name] += reg * params[name]

      return loss, grads
wrong:
- about: "Uses the hidden layer's input to the ReLU for dW2."
  slips:
  - replace: "np.matmul(h.T,"
    with: "np.matmul(z.T,"
    at:
    - "grads[\"W2\"] = np.matmul(z.T, outputError) / N"
    kinds: [wrong-variable]
- about: "Regularises the biases as well."
  slips:
  - replace: "for name in [\"W1\", \"W2\"]:"
    with: "for name in params:"
    at:
    - "for name in params:"
    - "grads[name] += reg * params[name]"
    kinds: [wrong-index, wrong-local-derivative]
- about: "Applies the ReLU to the gradient instead of masking it."
  slips:
  - replace: "np.where(z > 0, blame, 0)"
    with: "np.maximum(blame, 0)"
    at:
    - "hiddenError = np.maximum(blame, 0)"
    kinds: [wrong-condition, wrong-variable, wrong-local-derivative]
- about: "Sums the output bias's gradient without 1/N, and doubles the penalty's."
  slips:
  - replace: "np.mean(outputError,"
    with: "np.sum(outputError,"
    at:
    - "grads[\"b2\"] = np.sum(outputError, axis=0)"
    kinds: [wrong-scale]
  - replace: "+= reg * params"
    with: "+= 2 * reg * params"
    at:
    - "grads[name] += 2 * reg * params[name]"
    kinds: [wrong-scale]
