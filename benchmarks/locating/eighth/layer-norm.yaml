right: |
  import numpy as np


  class RowNorm:
      """Normalises a matrix row by row, with no parameters."""

      def __init__(self, rows, eps):
          centred = rows - rows.mean(axis=1, keepdims=True)
          variance = np.mean(centred * centred, axis=1, keepdims=True)
          self.rstd = 1.0 / np.sqrt(variance + eps)
          self.y = centred * self.rstd

      def vjp(self, g):
          width = g.shape[1]
          via_mean = g.sum(axis=1, keepdims=True) / width
          via_var = self.y * (g * self.y).sum(axis=1, keepdims=True) / width
          return self.rstd * (g - via_mean - via_var)


  def as_rows(a):
      return a.reshape(-1, a.shape[-1])


  def layernorm_forward(x, gamma, beta, eps):
      norm = RowNorm(as_rows(x), eps)
      out = norm.y * gamma + beta
      return out.reshape(x.shape), (norm, gamma)


  def layernorm_backward(dout, cache):
      norm, gamma = cache
      upstream = as_rows(dout)
      dbeta = upstream.sum(axis=0)
      dgamma = (upstream * norm.y).sum(axis=0)
      dx = norm.vjp(upstream * gamma)
      return dx.reshape(dout.shape), dgamma, dbeta
wrong:
- about: Divides by the number of rows, as in batch normalisation.
  slips:
  - replace: width = g.shape[1]
    with: width = g.shape[0]
    at:
    - width = g.shape[0]
    kinds:
    - wrong-scale
    - wrong-axis
    - wrong-index
    - wrong-variable
- about: Adds eps outside the square root.
  slips:
  - replace: np.sqrt(variance + eps)
    with: (np.sqrt(variance) + eps)
    at:
    - self.rstd = 1.0 / (np.sqrt(variance) + eps)
    kinds:
    - wrong-forward
- about: Multiplies by gamma after the normalisation's backward pass instead of before it.
  slips:
  - replace: norm.vjp(upstream * gamma)
    with: norm.vjp(upstream) * gamma
    at:
    - dx = norm.vjp(upstream) * gamma
    kinds:
    - wrong-local-derivative
    - wrong-order
    - wrong-variable
- about: Sums the mean's path down the columns, and leaves the normalised input out of gamma's gradient.
  slips:
  - replace: g.sum(axis=1, keepdims=True) / width
    with: g.sum(axis=0, keepdims=True) / width
    at:
    - via_mean = g.sum(axis=0, keepdims=True) / width
    kinds:
    - wrong-axis
  - replace: (upstream * norm.y).sum(axis=0)
    with: (upstream * gamma).sum(axis=0)
    at:
    - dgamma = (upstream * gamma).sum(axis=0)
    kinds:
    - wrong-variable
    - swapped-operands
