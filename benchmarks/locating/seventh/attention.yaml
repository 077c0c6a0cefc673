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
      # from the lecture: dp_i/ds_j = p_i (delta_ij - p_j)
      J = np.diag(p) - np.outer(p, p)
      return J


  def attention_backward(dout, Q, K, V, mask):
      """Return (dQ, dK, dV). dout is (T, E)."""
      A = attention_weights(Q, K, mask)
      num_queries, dim = Q.shape

      dV = A.T.dot(dout)
      dA = dout.dot(V.T)

      # softmax, one query at a time
      dS = np.zeros(A.shape)
      for t in range(num_queries):
          dS[t] = softmax_jacobian(A[t]).dot(dA[t])
      dS[~mask] = 0

      d_raw = dS / np.sqrt(dim)
      dQ = d_raw.dot(K)
      dK = d_raw.T.dot(Q)
      return dQ, dK, dV
wrong:
- about: "Keeps only the diagonal of the softmax's Jacobian, as if it were a sigmoid."
  slips:
  - replace: "np.diag(p) - np.outer(p, p)"
    with: "np.diag(p * (1 - p))"
    at:
    - "J = np.diag(p * (1 - p))"
    kinds: [missing-term, wrong-local-derivative]
- about: "Divides by D instead of its square root on the way back."
  slips:
  - replace: "dS / np.sqrt(dim)"
    with: "dS / dim"
    at:
    - "d_raw = dS / dim"
    kinds: [wrong-scale]
- about: "Zeroes the gradient of the visible scores instead of the hidden ones."
  slips:
  - replace: "dS[~mask] = 0"
    with: "dS[mask] = 0"
    at:
    - "dS[mask] = 0"
    kinds: [wrong-condition, missing-gradient]
- about: "Uses a dot product for the outer product, and gives the keys the gradient from before the scaling."
  slips:
  - replace: "np.outer(p, p)"
    with: "np.dot(p, p.T)"
    at:
    - "J = np.diag(p) - np.dot(p, p.T)"
    kinds: [wrong-local-derivative, misplaced-transpose]
  - replace: "dK = d_raw.T.dot(Q)"
    with: "dK = dS.T.dot(Q)"
    at:
    - "dK = dS.T.dot(Q)"
    kinds: [wrong-variable, wrong-scale]
