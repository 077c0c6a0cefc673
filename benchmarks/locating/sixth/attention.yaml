right: |
  import numpy as np


  def attention_weights(Q, K, mask):
      scores = np.where(mask, Q @ K.T / np.sqrt(Q.shape[1]), -np.inf)
      exps = np.exp(scores - scores.max(axis=1, keepdims=True))
      return exps / exps.sum(axis=1, keepdims=True)


  def attention(Q, K, V, mask):
      return attention_weights(Q, K, mask) @ V


  def softmax_jacobian(p):
      # J[i, j] = d p_i / d s_j
      J = np.diag(p)
      J = J - np.outer(p, p)
      return J


  def attention_backward(dout, Q, K, V, mask):
      A = attention_weights(Q, K, mask)
      n_queries, d_k = Q.shape

      grad_V = np.einsum("ts,te->se", A, dout)
      grad_A = np.einsum("te,se->ts", dout, V)

      grad_S = np.zeros_like(A)
      for t in range(n_queries):
          jac = softmax_jacobian(A[t])
          grad_S[t] = jac @ grad_A[t]
      grad_S[~mask] = 0.0

      grad_raw = grad_S / np.sqrt(d_k)
      grad_Q = np.einsum("ts,sd->td", grad_raw, K)
      grad_K = np.einsum("ts,td->sd", grad_raw, Q)
      return grad_Q, grad_K, grad_V
wrong:
- about: Keeps only the diagonal of the softmax's Jacobian.
  slips:
  - replace: np.outer(p, p)
    with: np.diag(p * p)
    at:
    - J = J - np.diag(p * p)
    kinds:
    - missing-term
    - wrong-local-derivative
- about: Zeroes the visible scores and not the hidden ones.
  slips:
  - replace: grad_S[~mask]
    with: grad_S[mask]
    at:
    - grad_S[mask] = 0.0
    kinds:
    - wrong-condition
    - missing-gradient
- about: Takes the width from the values.
  slips:
  - replace: n_queries, d_k = Q.shape
    with: n_queries, d_k = dout.shape
    at:
    - n_queries, d_k = dout.shape
    - grad_raw = grad_S / np.sqrt(d_k)
    kinds:
    - wrong-variable
    - wrong-scale
- about: Adds the outer product, and multiplies by the root.
  slips:
  - replace: J = J - np
    with: J = J + np
    at:
    - J = J + np.outer(p, p)
    kinds:
    - wrong-sign
    - wrong-local-derivative
  - replace: grad_S / np.sqrt
    with: grad_S * np.sqrt
    at:
    - grad_raw = grad_S * np.sqrt(d_k)
    kinds:
    - wrong-scale
    - wrong-local-derivative
