right: |
  import numpy as np


  def batchnorm_forward(x, gamma, beta, eps):
      mean, var = np.mean(x, 0), np.var(x, 0)
      norm = (x - mean) / np.sqrt(var + eps)
      cache = dict(norm=norm, var=var, gamma=gamma, eps=eps)
      return norm * gamma + beta, cache


  def batchnorm_backward(dout, cache):
      norm = cache["norm"]
      m = len(dout)
      dbeta = np.sum(dout, 0)
      dgamma = np.einsum("nd,nd->d", dout, norm)
      scale = cache["gamma"] / np.sqrt(cache["var"] + cache["eps"])
      inner = m * dout - dbeta - norm * dgamma
      dx = scale * inner / m
      return dx, dgamma, dbeta
wrong:
- about: Leaves eps out of the backward pass.
  slips:
  - replace: np.sqrt(cache["var"] + cache["eps"])
    with: np.sqrt(cache["var"])
    at:
    - scale = cache["gamma"] / np.sqrt(cache["var"])
    kinds:
    - wrong-local-derivative
    - missing-term
    - wrong-scale
- about: Leaves out the path through the mean.
  slips:
  - replace: m * dout - dbeta - norm * dgamma
    with: m * dout - norm * dgamma
    at:
    - inner = m * dout - norm * dgamma
    kinds:
    - missing-term
- about: Divides by the variance going forwards, and takes the number of columns for the batch size.
  slips:
  - replace: (x - mean) / np.sqrt(var + eps)
    with: (x - mean) / (var + eps)
    at:
    - norm = (x - mean) / (var + eps)
    kinds:
    - wrong-forward
  - replace: m = len(dout)
    with: m = dout.shape[1]
    at:
    - m = dout.shape[1]
    kinds:
    - wrong-axis
    - wrong-index
    - wrong-scale
- about: Caches the raw input in place of the normalised one.
  slips:
  - replace: dict(norm=norm,
    with: dict(norm=x,
    at:
    - cache = dict(norm=x, var=var, gamma=gamma, eps=eps)
    kinds:
    - wrong-variable
