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


  def softmax_jacobian(p):
      # J_ij = p_i (delta_ij - p_j)
      return np.diag(p) - np.outer(p, p)


  def attention_backward(dout, Q, K, V, mask):
      A = attention_weights(Q, K, mask)
      T, D = Q.shape
      c = 1 / np.sqrt(D)
      dQ, dK, dV = np.zeros(Q.shape), np.zeros(K.shape), np.zeros(V.shape)
      # the queries are independent, so treat one at a time
      for t in range(T):
          p = A[t]
          dV += np.outer(p, dout[t])
          dp = V @ dout[t]
          ds = softmax_jacobian(p) @ dp
          dQ[t] = c * (ds @ K)
          dK += c * np.outer(ds, Q[t])
      return dQ, dK, dV
wrong:
- about: "Keeps only the diagonal of the softmax Jacobian."
  slips:
  - replace: "np.diag(p) - np.outer(p, p)"
    with: "np.diag(p * (1 - p))"
    at:
    - "return np.diag(p * (1 - p))"
    kinds: [missing-term, wrong-local-derivative]
- about: "Each query overwrites the keys' gradient."
  slips:
  - replace: "dK += c"
    with: "dK = c"
    at:
    - "dK = c * np.outer(ds, Q[t])"
    kinds: [overwritten-gradient]
- about: "Takes the scale from the width of the values, not of the queries."
  slips:
  - replace: "c = 1 / np.sqrt(D)"
    with: "c = 1 / np.sqrt(V.shape[1])"
    at:
    - "c = 1 / np.sqrt(V.shape[1])"
    kinds: [wrong-scale, wrong-variable]
- about: "Adds the outer product in the Jacobian, and forgets the scale for the queries."
  slips:
  - replace: "np.diag(p) - np.outer"
    with: "np.diag(p) + np.outer"
    at:
    - "return np.diag(p) + np.outer(p, p)"
    kinds: [wrong-sign, wrong-local-derivative]
  - replace: "dQ[t] = c * (ds @ K)"
    with: "dQ[t] = ds @ K"
    at:
    - "dQ[t] = ds @ K"
    kinds: [wrong-scale]
