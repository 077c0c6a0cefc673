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



  def _softmax_vjp(probs: np.ndarray, upstream: np.ndarray) -> np.ndarray:
      """Vector-Jacobian product for a single softmax row."""
      jac = np.diag(probs) - np.outer(probs, probs)
      return jac @ upstream


  def attention_backward(dout, Q, K, V, mask):
      """Return (dQ, dK, dV). dout is (T, E)."""
      A = attention_weights(Q, K, mask)
      n_queries, d_model = Q.shape
      temperature = np.sqrt(d_model)

      grad_q = np.zeros(Q.shape)
      grad_k = np.zeros(K.shape)
      grad_v = np.zeros(V.shape)

      # queries don't interact, so handle them one by one
      for t in range(n_queries):
          weights = A[t]
          grad_v += np.outer(weights, dout[t])
          grad_weights = V @ dout[t]
          grad_logits = _softmax_vjp(weights, grad_weights) / temperature
          grad_q[t] = grad_logits @ K
          grad_k += np.outer(grad_logits, Q[t])

      return grad_q, grad_k, grad_v
wrong:
- about: Treats the softmax as elementwise, keeping only the diagonal of its Jacobian.
  slips:
  - replace: np.diag(probs) - np.outer(probs, probs)
    with: np.diag(probs * (1 - probs))
    at:
    - jac = np.diag(probs * (1 - probs))
    kinds:
    - wrong-local-derivative
    - missing-term
- about: Divides by D rather than by its square root.
  slips:
  - replace: temperature = np.sqrt(d_model)
    with: temperature = d_model
    at:
    - temperature = d_model
    - grad_logits = _softmax_vjp(weights, grad_weights) / temperature
    kinds:
    - wrong-scale
- about: The keys' gradient keeps only the last query's share.
  slips:
  - replace: grad_k += np.outer
    with: grad_k = np.outer
    at:
    - grad_k = np.outer(grad_logits, Q[t])
    kinds:
    - overwritten-gradient
- about: Passes the helper's arguments in the wrong order, and sends the values the first query's gradient every time.
  slips:
  - replace: _softmax_vjp(weights, grad_weights)
    with: _softmax_vjp(grad_weights, weights)
    at:
    - grad_logits = _softmax_vjp(grad_weights, weights) / temperature
    kinds:
    - wrong-variable
    - swapped-operands
  - replace: np.outer(weights, dout[t])
    with: np.outer(weights, dout[0])
    at:
    - grad_v += np.outer(weights, dout[0])
    kinds:
    - wrong-index
