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


  def multinomial_cov(p):
      # the Jacobian of softmax is the covariance matrix of one multinomial draw
      return np.diag(p) - np.outer(p, p)


  def attention_backward(dout, Q, K, V, mask):
      """Return (dQ, dK, dV). dout is (T, E)."""
      A = attention_weights(Q, K, mask)
      n_query, d_key = Q.shape
      temperature = np.sqrt(d_key)

      gQ = np.zeros(Q.shape)
      gK = np.zeros(K.shape)
      gV = np.zeros(V.shape)
      for t in range(n_query):
          prob = A[t]
          gV += np.outer(prob, dout[t])
          g_prob = V.dot(dout[t])
          g_score = multinomial_cov(prob).dot(g_prob)
          g_dot = g_score / temperature
          gQ[t] = g_dot.dot(K)
          gK += np.outer(g_dot, Q[t])
      return gQ, gK, gV
wrong:
- about: Keeps only the diagonal of the softmax Jacobian.
  slips:
  - replace: np.diag(p) - np.outer(p, p)
    with: np.diag(p * (1 - p))
    at:
    - return np.diag(p * (1 - p))
    kinds:
    - missing-term
    - wrong-local-derivative
- about: Takes the scale from the width of the values, not of the keys.
  slips:
  - replace: np.sqrt(d_key)
    with: np.sqrt(V.shape[1])
    at:
    - temperature = np.sqrt(V.shape[1])
    kinds:
    - wrong-scale
    - wrong-variable
- about: Each query overwrites the keys' gradient.
  slips:
  - replace: gK += np
    with: gK = np
    at:
    - gK = np.outer(g_dot, Q[t])
    kinds:
    - overwritten-gradient
- about: Sends the weights' gradient on without the softmax step, and uses the first row of dout for every query in dV.
  slips:
  - replace: g_dot = g_score /
    with: g_dot = g_prob /
    at:
    - g_dot = g_prob / temperature
    kinds:
    - wrong-variable
    - activation-skipped
  - replace: np.outer(prob, dout[t])
    with: np.outer(prob, dout[0])
    at:
    - gV += np.outer(prob, dout[0])
    kinds:
    - wrong-index
