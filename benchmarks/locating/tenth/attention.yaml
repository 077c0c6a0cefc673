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
      # from the tutorial sheet: J[i][j] = p_i (delta_ij - p_j)
      n = len(p)
      J = np.zeros((n, n))
      for i in range(n):
          for j in range(n):
              if i == j:
                  J[i, j] = p[i] * (1 - p[i])
              else:
                  J[i, j] = -p[i] * p[j]
      return J


  def attention_backward(dout, Q, K, V, mask):
      A = attention_weights(Q, K, mask)
      n_queries, dim = Q.shape

      dV = np.dot(A.T, dout)
      d_weights = np.dot(dout, V.T)

      rows = []
      for t in range(n_queries):
          jac = softmax_jacobian(A[t])
          rows.append(jac.dot(d_weights[t]))
      d_scores = np.stack(rows)

      d_raw = d_scores / dim ** 0.5
      dQ = np.dot(d_raw, K)
      dK = np.dot(d_raw.T, Q)
      return dQ, dK, dV
wrong:
- about: The off-diagonal entries of the softmax Jacobian lost their minus.
  slips:
  - replace: = -p[i] * p[j]
    with: = p[i] * p[j]
    at:
    - J[i, j] = p[i] * p[j]
    kinds:
    - wrong-sign
    - wrong-local-derivative
- about: Divides by D instead of its square root on the way back.
  slips:
  - replace: d_scores / dim ** 0.5
    with: d_scores / dim
    at:
    - d_raw = d_scores / dim
    kinds:
    - wrong-scale
    - wrong-local-derivative
- about: Builds the Jacobian from the row of gradients instead of the row of weights.
  slips:
  - replace: softmax_jacobian(A[t])
    with: softmax_jacobian(d_weights[t])
    at:
    - jac = softmax_jacobian(d_weights[t])
    kinds:
    - wrong-variable
    - wrong-local-derivative
- about: The inner loop fills only the lower triangle, and dK uses the gradient from before the scaling.
  slips:
  - replace: 'for j in range(n):'
    with: 'for j in range(i + 1):'
    at:
    - 'for j in range(i + 1):'
    kinds:
    - wrong-index
    - missing-term
  - replace: np.dot(d_raw.T, Q)
    with: np.dot(d_scores.T, Q)
    at:
    - dK = np.dot(d_scores.T, Q)
    kinds:
    - wrong-variable
    - wrong-scale
