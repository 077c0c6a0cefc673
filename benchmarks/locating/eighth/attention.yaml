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
      # J[i][j] = p_i * (delta_ij - p_j), from the lecture
      return np.diag(p) - np.outer(p, p)


  def attention_backward(dout, Q, K, V, mask):
      """Return (dQ, dK, dV). dout is (T, E)."""
      A = attention_weights(Q, K, mask)
      n_queries, n_keys = A.shape
      depth = K.shape[1]

      grad_V = np.dot(A.T, dout)
      grad_A = np.dot(dout, V.T)

      # one query at a time
      grad_scores = np.zeros((n_queries, n_keys))
      for t in range(n_queries):
          J = softmax_jacobian(A[t])
          grad_scores[t] = J.dot(grad_A[t])

      grad_dots = grad_scores / depth ** 0.5
      grad_Q = np.dot(grad_dots, K)
      grad_K = np.dot(grad_dots.T, Q)
      return grad_Q, grad_K, grad_V
wrong:
- about: Keeps only the diagonal of the softmax's Jacobian, as for a sigmoid.
  slips:
  - replace: np.diag(p) - np.outer(p, p)
    with: np.diag(p * (1 - p))
    at:
    - return np.diag(p * (1 - p))
    kinds:
    - wrong-local-derivative
    - missing-term
- about: Takes the number of keys for the depth in the scaling.
  slips:
  - replace: depth = K.shape[1]
    with: depth = K.shape[0]
    at:
    - depth = K.shape[0]
    - grad_dots = grad_scores / depth ** 0.5
    kinds:
    - wrong-scale
    - wrong-index
    - wrong-variable
    - wrong-axis
- about: The keys' gradient is built from the gradient before the division by the root.
  slips:
  - replace: np.dot(grad_dots.T, Q)
    with: np.dot(grad_scores.T, Q)
    at:
    - grad_K = np.dot(grad_scores.T, Q)
    kinds:
    - wrong-variable
    - wrong-scale
- about: Uses the first query's weights for every row, and divides by the depth instead of its root.
  slips:
  - replace: softmax_jacobian(A[t])
    with: softmax_jacobian(A[0])
    at:
    - J = softmax_jacobian(A[0])
    kinds:
    - wrong-index
    - wrong-variable
  - replace: grad_scores / depth ** 0.5
    with: grad_scores / depth
    at:
    - grad_dots = grad_scores / depth
    kinds:
    - wrong-scale
    - wrong-local-derivative
