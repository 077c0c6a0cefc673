right: |
  import numpy as np

  import rows


  def layernorm_forward(x, gamma, beta, eps):
      centred = x - rows.mean(x)
      rstd = (rows.variance(x) + eps) ** -0.5
      normed = centred * rstd
      cache = dict(normed=normed, rstd=rstd, gamma=gamma)
      return normed * gamma + beta, cache


  def layernorm_backward(dout, cache):
      normed, rstd = cache["normed"], cache["rstd"]
      dgamma = rows.add_all(dout * normed)
      dbeta = rows.add_all(dout)

      g = dout * cache["gamma"]
      via_mean = rows.mean(g)
      via_var = normed * rows.mean(g * normed)
      dx = rstd * (g - via_mean - via_var)
      return dx, dgamma, dbeta
others:
  rows.py: |
    """Statistics along the last axis."""
    import numpy as np


    def mean(a):
        return np.mean(a, axis=-1, keepdims=True)


    def variance(a):
        return np.var(a, axis=-1, keepdims=True)


    def add_all(a):
        """Add all the rows together."""
        flat = a.reshape(-1, a.shape[-1])
        return flat.sum(axis=0)
wrong:
- about: Takes the mean along axis 1, which is wrong for sequences.
  slips:
  - replace: np.mean(a, axis=-1
    with: np.mean(a, axis=1
    at:
    - return np.mean(a, axis=1, keepdims=True)
    kinds:
    - wrong-axis
    - wrong-forward
- about: Leaves gamma out of the mean's path.
  slips:
  - replace: rows.mean(g)
    with: rows.mean(dout)
    at:
    - via_mean = rows.mean(dout)
    kinds:
    - wrong-variable
- about: Uses the unbiased variance.
  slips:
  - replace: np.var(a, axis=-1,
    with: np.var(a, axis=-1, ddof=1,
    at:
    - return np.var(a, axis=-1, ddof=1, keepdims=True)
    kinds:
    - wrong-forward
    - wrong-scale
- about: Averages the rows for the parameters, and loses the variance path's outer factor.
  slips:
  - replace: flat.sum(axis=0)
    with: flat.mean(axis=0)
    at:
    - return flat.mean(axis=0)
    kinds:
    - wrong-scale
  - replace: via_var = normed * rows
    with: via_var = rows
    at:
    - via_var = rows.mean(g * normed)
    kinds:
    - wrong-local-derivative
