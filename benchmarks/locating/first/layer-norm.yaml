right: |
  import numpy as np


  def layernorm_forward(x, gamma, beta, eps):
      mu = x.mean(-1, keepdims=True)
      var = x.var(-1, keepdims=True)
      inv = 1 / np.sqrt(var + eps)
      xhat = (x - mu) * inv
      return gamma * xhat + beta, (xhat, inv, gamma)


  def layernorm_backward(dout, cache):
      xhat, inv, gamma = cache
      lead = tuple(range(dout.ndim - 1))
      dgamma = (dout * xhat).sum(lead)
      dbeta = dout.sum(lead)
      g = dout * gamma
      m1 = g.mean(-1, keepdims=True)
      m2 = (g * xhat).mean(-1, keepdims=True)
      dx = inv * (g - m1 - xhat * m2)
      return dx, dgamma, dbeta
wrong:
- about: Takes the mean's path along the batch, as in batch norm.
  slips:
  - replace: m1 = g.mean(-1,
    with: m1 = g.mean(0,
    at:
    - m1 = g.mean(0, keepdims=True)
    kinds:
    - wrong-axis
- about: Leaves gamma out of the variance's path.
  slips:
  - replace: m2 = (g * xhat)
    with: m2 = (dout * xhat)
    at:
    - m2 = (dout * xhat).mean(-1, keepdims=True)
    kinds:
    - wrong-variable
- about: Forgets the factor xhat on the variance term.
  slips:
  - replace: g - m1 - xhat * m2
    with: g - m1 - m2
    at:
    - dx = inv * (g - m1 - m2)
    kinds:
    - wrong-local-derivative
- about: Uses the sample variance, and sums the parameters' gradients over the first axis only.
  slips:
  - replace: x.var(-1, keepdims=True)
    with: x.var(-1, ddof=1, keepdims=True)
    at:
    - var = x.var(-1, ddof=1, keepdims=True)
    kinds:
    - wrong-forward
  - replace: lead = tuple(range(dout.ndim - 1))
    with: lead = 0
    at:
    - lead = 0
    kinds:
    - wrong-axis
    - wrong-shape
