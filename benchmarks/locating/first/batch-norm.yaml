right: |
  import numpy as np


  def batchnorm_forward(x, gamma, beta, eps):
      mu = x.mean(axis=0)
      xc = x - mu
      var = (xc**2).mean(axis=0)
      std = np.sqrt(var + eps)
      xhat = xc / std
      out = gamma * xhat + beta
      return out, (xc, std, xhat, gamma)


  def batchnorm_backward(dout, cache):
      xc, std, xhat, gamma = cache
      N = dout.shape[0]
      dbeta = dout.sum(axis=0)
      dgamma = (dout * xhat).sum(axis=0)
      dxhat = dout * gamma
      dstd = -(dxhat * xc).sum(axis=0) / std**2
      dvar = dstd / (2 * std)
      dxc = dxhat / std
      dxc += 2 * xc * dvar / N
      dmu = -dxc.sum(axis=0)
      dx = dxc + dmu / N
      return dx, dgamma, dbeta
wrong:
- about: Loses the half in the derivative of the square root.
  slips:
  - replace: dstd / (2 * std)
    with: dstd / std
    at:
    - dvar = dstd / std
    kinds:
    - wrong-local-derivative
    - wrong-scale
- about: The variance path overwrites the direct path.
  slips:
  - replace: dxc += 2
    with: dxc = 2
    at:
    - dxc = 2 * xc * dvar / N
    kinds:
    - overwritten-gradient
    - missing-term
- about: Adds eps outside the square root.
  slips:
  - replace: np.sqrt(var + eps)
    with: np.sqrt(var) + eps
    at:
    - std = np.sqrt(var) + eps
    kinds:
    - wrong-forward
- about: Uses the centred input for dgamma, and loses the minus of the mean.
  slips:
  - replace: (dout * xhat)
    with: (dout * xc)
    at:
    - dgamma = (dout * xc).sum(axis=0)
    kinds:
    - wrong-variable
  - replace: dmu = -dxc
    with: dmu = dxc
    at:
    - dmu = dxc.sum(axis=0)
    kinds:
    - wrong-sign
