right: |
  import numpy as np


  def attention_weights(Q, K, mask):
      scores = np.where(mask, Q @ K.T / np.sqrt(Q.shape[1]), -np.inf)
      exps = np.exp(scores - scores.max(axis=1, keepdims=True))
      return exps / exps.sum(axis=1, keepdims=True)


  def softmax_jacobian(row):
      return np.diag(row) - np.outer(row, row)


  def attention_backward(dout, Q, K, V, mask):
      A = attention_weights(Q, K, mask)
      T, D = Q.shape
      grad_V = np.dot(A.T, dout)
      grad_A = np.dot(dout, V.T)
      grad_scores = np.zeros_like(A)
      for t in range(T):
          J = softmax_jacobian(A[t])
          grad_scores[t] = J @ grad_A[t]
      grad_scores[~mask] = 0
      grad_raw = grad_scores / D**0.5
      grad_Q = np.dot(grad_raw, K)
      grad_K = np.dot(grad_raw.T, Q)
      return grad_Q, grad_K, grad_V
wrong:
- about: Uses the inner product where the outer is due.
  slips:
  - replace: np.outer(row, row)
    with: np.dot(row, row)
    at:
    - return np.diag(row) - np.dot(row, row)
    kinds:
    - wrong-local-derivative
- about: Zeroes the visible scores instead of the hidden ones.
  slips:
  - replace: grad_scores[~mask]
    with: grad_scores[mask]
    at:
    - grad_scores[mask] = 0
    kinds:
    - wrong-condition
    - missing-gradient
- about: Multiplies by the root of D going back.
  slips:
  - replace: grad_scores / D**0.5
    with: grad_scores * D**0.5
    at:
    - grad_raw = grad_scores * D**0.5
    kinds:
    - wrong-scale
    - wrong-local-derivative
- about: Builds the Jacobian from the gradient, and leaves the transpose off for the keys.
  slips:
  - replace: softmax_jacobian(A[t])
    with: softmax_jacobian(grad_A[t])
    at:
    - J = softmax_jacobian(grad_A[t])
    kinds:
    - wrong-variable
    - wrong-local-derivative
  - replace: np.dot(grad_raw.T, Q)
    with: np.dot(grad_raw, Q)
    at:
    - grad_K = np.dot(grad_raw, Q)
    kinds:
    - misplaced-transpose
