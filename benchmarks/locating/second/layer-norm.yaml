right: |
  import numpy as np
  from rows import row_sum, column_sum


  def layernorm_forward(x, gamma, beta, eps):
      D = x.shape[-1]
      centred = x - row_sum(x) / D
      variance = row_sum(centred**2) / D
      normed = centred / np.sqrt(variance + eps)
      y = normed * gamma + beta
      return y, (centred, variance, normed, gamma, eps)


  def layernorm_backward(dout, cache):
      centred, variance, normed, gamma, eps = cache
      width = dout.shape[-1]
      dnormed = dout * gamma
      dvariance = row_sum(dnormed * centred) * -0.5 * (variance + eps) ** -1.5
      dmean = -row_sum(dnormed) / np.sqrt(variance + eps)
      dx = dnormed / np.sqrt(variance + eps)
      dx += dvariance * 2 * centred / width
      dx += dmean / width
      dgamma = column_sum(dout * normed)
      dbeta = column_sum(dout)
      return dx, dgamma, dbeta
others:
  rows.py: |
    def row_sum(a):
        return a.sum(axis=-1, keepdims=True)


    def column_sum(a):
        flat = a.reshape(-1, a.shape[-1])
        return flat.sum(axis=0)
wrong:
- about: Does not lower the exponent when differentiating the inverse root.
  slips:
  - replace: '** -1.5'
    with: '** -0.5'
    at:
    - dvariance = row_sum(dnormed * centred) * -0.5 * (variance + eps) ** -0.5
    kinds:
    - wrong-local-derivative
- about: The helper sums along axis 1, which is wrong for sequences.
  slips:
  - replace: a.sum(axis=-1,
    with: a.sum(axis=1,
    at:
    - return a.sum(axis=1, keepdims=True)
    kinds:
    - wrong-axis
    - wrong-forward
- about: Does not share the mean's gradient among the row.
  slips:
  - replace: dx += dmean / width
    with: dx += dmean
    at:
    - dx += dmean
    kinds:
    - wrong-scale
    - wrong-local-derivative
- about: Loses the 2 of the square, and takes dgamma from the gradient behind gamma.
  slips:
  - replace: dvariance * 2 * centred
    with: dvariance * centred
    at:
    - dx += dvariance * centred / width
    kinds:
    - wrong-scale
    - wrong-local-derivative
  - replace: column_sum(dout * normed)
    with: column_sum(dnormed * normed)
    at:
    - dgamma = column_sum(dnormed * normed)
    kinds:
    - wrong-variable
