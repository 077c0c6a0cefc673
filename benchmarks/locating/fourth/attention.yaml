right: |
  import numpy as np


  def attention_weights(Q, K, mask):
      """Q (T, D), K (S, D) -> (T, S). Each row adds up to 1, and is 0 wherever the mask is false."""
      scores = np.where(mask, Q @ K.T / np.sqrt(Q.shape[1]), -np.inf)
      exps = np.exp(scores - scores.max(axis=1, keepdims=True))
      return exps / exps.sum(axis=1, keepdims=True)


  def softmax_jacobian(p):
      return np.diag(p) - np.outer(p, p)


  def attention_backward(dout, Q, K, V, mask):
      A = attention_weights(Q, K, mask)
      scale = 1 / np.sqrt(Q.shape[1])
      dV = A.T @ dout
      dA = dout @ V.T
      dS = np.zeros(A.shape)
      for t in range(len(Q)):
          dS[t] = softmax_jacobian(A[t]) @ dA[t]
      raw = dS * scale
      dQ = raw @ K
      dK = raw.T @ Q
      return dQ, dK, dV
wrong:
  - about: "Keeps only the diagonal of the softmax's Jacobian."
    slips:
      - replace: "return np.diag(p) - np.outer(p, p)"
        with: "return np.diag(p * (1 - p))"
        at: ["return np.diag(p * (1 - p))"]
        kinds: ["missing-term", "wrong-local-derivative"]
  - about: "Scales by the values' width."
    slips:
      - replace: "scale = 1 / np.sqrt(Q.shape[1])"
        with: "scale = 1 / np.sqrt(V.shape[1])"
        at: ["scale = 1 / np.sqrt(V.shape[1])"]
        kinds: ["wrong-scale", "wrong-variable"]
  - about: "Builds dK from the gradient of the weights."
    slips:
      - replace: "dK = raw.T @ Q"
        with: "dK = (dA * scale).T @ Q"
        at: ["dK = (dA * scale).T @ Q"]
        kinds: ["wrong-variable", "activation-skipped"]
  - about: "Uses an inner product for the outer one, and forgets the scale in dQ."
    slips:
      - replace: "return np.diag(p) - np.outer(p, p)"
        with: "return np.diag(p) - p @ p.T"
        at: ["return np.diag(p) - p @ p.T"]
        kinds: ["wrong-local-derivative", "misplaced-transpose"]
      - replace: "dQ = raw @ K"
        with: "dQ = dS @ K"
        at: ["dQ = dS @ K"]
        kinds: ["wrong-scale", "wrong-variable"]
