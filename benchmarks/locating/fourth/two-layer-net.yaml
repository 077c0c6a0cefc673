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

      delta2 = probs.copy()
      for i in range(N):
          delta2[i, y[i]] -= 1
      delta2 /= N

      back = delta2 @ W2.T
      delta1 = np.where(z > 0, back, 0)

      grads = {}
      grads["W2"] = h.T @ delta2
      grads["b2"] = delta2.sum(axis=0)
      grads["W1"] = x.T @ delta1
      grads["b1"] = delta1.sum(axis=0)
      for name in ("W1", "W2"):
          grads[name] += reg * params[name]
      return loss, grads
wrong:
  - about: "Divides by N inside the loop."
    slips:
      - replace: "    delta2 /= N"
        with: "        delta2 /= N"
        at: ["delta2 /= N"]
        kinds: ["wrong-scale"]
  - about: "Uses the pre-activation for the gradient of W2."
    slips:
      - replace: "grads[\"W2\"] = h.T @ delta2"
        with: "grads[\"W2\"] = z.T @ delta2"
        at: ["grads[\"W2\"] = z.T @ delta2"]
        kinds: ["wrong-variable"]
  - about: "Regularises the biases too."
    slips:
      - replace: "for name in (\"W1\", \"W2\"):"
        with: "for name in grads:"
        at: ["for name in grads:"]
        kinds: ["wrong-index", "other"]
  - about: "Takes b1 from before the ReLU mask, and keeps the half of the penalty."
    slips:
      - replace: "grads[\"b1\"] = delta1.sum(axis=0)"
        with: "grads[\"b1\"] = back.sum(axis=0)"
        at: ["grads[\"b1\"] = back.sum(axis=0)"]
        kinds: ["wrong-variable", "activation-skipped"]
      - replace: "grads[name] += reg * params[name]"
        with: "grads[name] += 0.5 * reg * params[name]"
        at: ["grads[name] += 0.5 * reg * params[name]"]
        kinds: ["wrong-scale", "wrong-local-derivative"]
