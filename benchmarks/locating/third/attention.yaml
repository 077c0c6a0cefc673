right: |
  import numpy as np


  def attention_backward(dout, Q, K, V, mask):
      scale = 1 / np.sqrt(K.shape[-1])
      logits = np.einsum("td,sd->ts", Q, K) * scale
      logits = np.where(mask, logits, -np.inf)
      P = np.exp(logits - logits.max(-1, keepdims=True))
      P /= P.sum(-1, keepdims=True)
      out = P @ V

      dQ, dK, dV = np.zeros(Q.shape), np.zeros(K.shape), np.zeros(V.shape)
      for t in range(len(Q)):
          baseline = dout[t] @ out[t]
          for s in np.flatnonzero(mask[t]):
              dV[s] += P[t, s] * dout[t]
              dweight = dout[t] @ V[s]
              dlogit = P[t, s] * (dweight - baseline)
              dQ[t] += scale * dlogit * K[s]
              dK[s] += scale * dlogit * Q[t]
      return dQ, dK, dV
wrong:
- about: Recomputes the weights without the mask.
  slips:
  - replace: |-
      logits = np.where(mask, logits, -np.inf)
          P = np.exp
    with: P = np.exp
    at:
    - logits = np.einsum("td,sd->ts", Q, K) * scale
    - P = np.exp(logits - logits.max(-1, keepdims=True))
    kinds:
    - wrong-forward
    - wrong-condition
- about: The baseline is not multiplied by the weight.
  slips:
  - replace: P[t, s] * (dweight - baseline)
    with: P[t, s] * dweight - baseline
    at:
    - dlogit = P[t, s] * dweight - baseline
    kinds:
    - wrong-local-derivative
- about: Multiplies the query's gradient by the query instead of the key.
  slips:
  - replace: scale * dlogit * K[s]
    with: scale * dlogit * Q[t]
    at:
    - dQ[t] += scale * dlogit * Q[t]
    kinds:
    - swapped-operands
    - wrong-variable
- about: A value keeps only the last query's gradient, and the baseline uses the plain mean of the values.
  slips:
  - replace: dV[s] +=
    with: dV[s] =
    at:
    - dV[s] = P[t, s] * dout[t]
    kinds:
    - overwritten-gradient
  - replace: dout[t] @ out[t]
    with: dout[t] @ V.mean(axis=0)
    at:
    - baseline = dout[t] @ V.mean(axis=0)
    kinds:
    - wrong-local-derivative
    - wrong-variable
