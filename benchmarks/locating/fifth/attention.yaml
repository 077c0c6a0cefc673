right: |
  import numpy as np


  def attention_weights(Q, K, mask):
      """Q (T, D), K (S, D) -> (T, S). Each row adds up to 1, and is 0 wherever the mask is false."""
      scores = np.where(mask, Q @ K.T / np.sqrt(Q.shape[1]), -np.inf)
      exps = np.exp(scores - scores.max(axis=1, keepdims=True))
      return exps / exps.sum(axis=1, keepdims=True)


  def attention(Q, K, V, mask):
      """V (S, E) -> (T, E)."""
      return attention_weights(Q, K, mask) @ V


  def softmax_rows_back(weights, grad_weights):
      result = np.zeros_like(weights)
      for row in range(weights.shape[0]):
          p = weights[row]
          jac = np.diag(p) - np.outer(p, p)
          result[row] = jac @ grad_weights[row]
      return result


  def attention_backward(dout, Q, K, V, mask):
      A = attention_weights(Q, K, mask)
      depth = K.shape[1]

      # out = A V
      gV = A.T @ dout
      gA = dout @ V.T

      g_scores = softmax_rows_back(A, gA)
      g_scores[~mask] = 0.0
      g_raw = g_scores / np.sqrt(depth)

      gQ = g_raw @ K
      gK = g_raw.T @ Q
      return gQ, gK, gV
wrong:
- about: "Kept only the diagonal of the softmax Jacobian."
  slips:
  - replace: "np.diag(p) - np.outer(p, p)"
    with: "np.diag(p * (1 - p))"
    at: ["jac = np.diag(p * (1 - p))"]
    kinds: ["missing-term", "wrong-local-derivative"]
- about: "Took the width of the values for the key depth."
  slips:
  - replace: "depth = K.shape[1]"
    with: "depth = V.shape[1]"
    at: ["depth = V.shape[1]"]
    kinds: ["wrong-variable", "wrong-scale"]
- about: "Zeroed the visible scores instead of the hidden ones."
  slips:
  - replace: "g_scores[~mask]"
    with: "g_scores[mask]"
    at: ["g_scores[mask] = 0.0"]
    kinds: ["wrong-condition", "missing-gradient"]
- about: "Passed the softmax helper its arguments backwards, and built dK from the gradient before the division."
  slips:
  - replace: "softmax_rows_back(A, gA)"
    with: "softmax_rows_back(gA, A)"
    at: ["g_scores = softmax_rows_back(gA, A)"]
    kinds: ["wrong-variable", "swapped-operands"]
  - replace: "gK = g_raw.T"
    with: "gK = g_scores.T"
    at: ["gK = g_scores.T @ Q"]
    kinds: ["wrong-variable", "wrong-scale"]
