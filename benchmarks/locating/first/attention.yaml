right: |
  import numpy as np


  def attention_weights(Q, K, mask):
      scores = np.where(mask, Q @ K.T / np.sqrt(Q.shape[1]), -np.inf)
      exps = np.exp(scores - scores.max(axis=1, keepdims=True))
      return exps / exps.sum(axis=1, keepdims=True)


  def attention_backward(dout, Q, K, V, mask):
      A = attention_weights(Q, K, mask)
      dV = A.T @ dout
      dA = dout @ V.T
      dS = A * (dA - (dA * A).sum(axis=1, keepdims=True))
      dS = dS / np.sqrt(Q.shape[1])
      dQ = dS @ K
      dK = dS.T @ Q
      return dQ, dK, dV
wrong:
- about: Keeps only the diagonal of the softmax's Jacobian.
  slips:
  - replace: A * (dA - (dA * A).sum(axis=1, keepdims=True))
    with: dA * A * (1 - A)
    at:
    - dS = dA * A * (1 - A)
    kinds:
    - wrong-local-derivative
    - missing-term
- about: Forgets the division by the root of D.
  slips:
  - replace: |-
      dS = dS / np.sqrt(Q.shape[1])
          dQ = dS @ K
    with: dQ = dS @ K
    at:
    - dS = A * (dA - (dA * A).sum(axis=1, keepdims=True))
    - dQ = dS @ K
    - dK = dS.T @ Q
    kinds:
    - wrong-scale
- about: Sums the softmax's correction down the columns.
  slips:
  - replace: (dA * A).sum(axis=1
    with: (dA * A).sum(axis=0
    at:
    - dS = A * (dA - (dA * A).sum(axis=0, keepdims=True))
    kinds:
    - wrong-axis
- about: Scales by the width of V, and gives K the gradient from before the softmax.
  slips:
  - replace: dS / np.sqrt(Q.shape[1])
    with: dS / np.sqrt(V.shape[1])
    at:
    - dS = dS / np.sqrt(V.shape[1])
    kinds:
    - wrong-scale
    - wrong-variable
  - replace: dS.T @ Q
    with: dA.T @ Q
    at:
    - dK = dA.T @ Q
    kinds:
    - wrong-variable
    - activation-skipped
