right: |
  import numpy as np


  def batchnorm_forward(x, gamma, beta, eps):
      N, D = x.shape
      # step 1: mean
      mu = 1. / N * np.sum(x, axis=0)
      # step 2: subtract it
      xmu = x - mu
      # step 3: variance
      sq = xmu ** 2
      var = 1. / N * np.sum(sq, axis=0)
      # step 4: one over the standard deviation
      sqrtvar = np.sqrt(var + eps)
      ivar = 1. / sqrtvar
      # step 5: normalise, scale, shift
      xhat = xmu * ivar
      out = gamma * xhat + beta
      cache = (xhat, gamma, xmu, ivar, sqrtvar, var, eps)
      return out, cache


  def batchnorm_backward(dout, cache):
      xhat, gamma, xmu, ivar, sqrtvar, var, eps = cache
      N, D = dout.shape
      # step 5
      dbeta = np.sum(dout, axis=0)
      dgamma = np.sum(dout * xhat, axis=0)
      dxhat = dout * gamma
      divar = np.sum(dxhat * xmu, axis=0)
      dxmu1 = dxhat * ivar
      # step 4
      dsqrtvar = -1. / (sqrtvar ** 2) * divar
      dvar = 0.5 / np.sqrt(var + eps) * dsqrtvar
      # step 3
      dsq = 1. / N * np.ones((N, D)) * dvar
      dxmu2 = 2 * xmu * dsq
      # step 2
      dx1 = dxmu1 + dxmu2
      dmu = -1 * np.sum(dx1, axis=0)
      # step 1
      dx2 = 1. / N * np.ones((N, D)) * dmu
      dx = dx1 + dx2
      return dx, dgamma, dbeta
wrong:
- about: Loses the minus in the derivative of the reciprocal.
  slips:
  - replace: dsqrtvar = -1. /
    with: dsqrtvar = 1. /
    at:
    - dsqrtvar = 1. / (sqrtvar ** 2) * divar
    kinds:
    - wrong-sign
    - wrong-local-derivative
- about: Unpacks two entries of the cache in the wrong order.
  slips:
  - replace: xhat, gamma, xmu, ivar, sqrtvar, var, eps = cache
    with: xhat, gamma, xmu, sqrtvar, ivar, var, eps = cache
    at:
    - xhat, gamma, xmu, sqrtvar, ivar, var, eps = cache
    - cache = (xhat, gamma, xmu, ivar, sqrtvar, var, eps)
    kinds:
    - wrong-variable
- about: The forward pass uses the sample variance.
  slips:
  - replace: var = 1. / N * np.sum(sq
    with: var = 1. / (N - 1) * np.sum(sq
    at:
    - var = 1. / (N - 1) * np.sum(sq, axis=0)
    kinds:
    - wrong-forward
    - wrong-scale
- about: Gamma's gradient uses the centred input, and the square's rule lacks its 2.
  slips:
  - replace: np.sum(dout * xhat, axis=0)
    with: np.sum(dout * xmu, axis=0)
    at:
    - dgamma = np.sum(dout * xmu, axis=0)
    kinds:
    - wrong-variable
  - replace: dxmu2 = 2 * xmu * dsq
    with: dxmu2 = xmu * dsq
    at:
    - dxmu2 = xmu * dsq
    kinds:
    - wrong-scale
    - wrong-local-derivative
