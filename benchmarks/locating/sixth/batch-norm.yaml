right: |
  import numpy as np


  def batchnorm_forward(x, gamma, beta, eps):
      N = x.shape[0]
      mu = np.sum(x, axis=0) / N
      xmu = x - mu
      sq = xmu ** 2
      var = np.sum(sq, axis=0) / N
      sqrtvar = np.sqrt(var + eps)
      ivar = 1.0 / sqrtvar
      xhat = xmu * ivar
      out = gamma * xhat + beta
      return out, (xhat, gamma, xmu, ivar, sqrtvar, var)


  def batchnorm_backward(dout, cache):
      xhat, gamma, xmu, ivar, sqrtvar, var = cache
      N, D = dout.shape

      # scale and shift
      dbeta = np.sum(dout, axis=0)
      dgamma = np.sum(dout * xhat, axis=0)
      dxhat = dout * gamma

      # normalisation
      divar = np.sum(dxhat * xmu, axis=0)
      dxmu = dxhat * ivar
      dsqrtvar = -divar / sqrtvar ** 2
      dvar = 0.5 * dsqrtvar / sqrtvar
      dsq = np.ones((N, D)) * dvar / N
      dxmu += 2 * xmu * dsq

      # centring
      dmu = -np.sum(dxmu, axis=0)
      dx = dxmu + dmu / N
      return dx, dgamma, dbeta
wrong:
- about: Loses the minus of the reciprocal.
  slips:
  - replace: -divar /
    with: divar /
    at:
    - dsqrtvar = divar / sqrtvar ** 2
    kinds:
    - wrong-sign
    - wrong-local-derivative
- about: The variance path overwrites the direct one.
  slips:
  - replace: dxmu += 2
    with: dxmu = 2
    at:
    - dxmu = 2 * xmu * dsq
    kinds:
    - overwritten-gradient
    - missing-term
- about: Leaves eps out of the root going back.
  slips:
  - replace: 0.5 * dsqrtvar / sqrtvar
    with: 0.5 * dsqrtvar / np.sqrt(var)
    at:
    - dvar = 0.5 * dsqrtvar / np.sqrt(var)
    kinds:
    - wrong-local-derivative
    - wrong-variable
- about: Uses the centred input for dgamma, and forgets the mean's 1/N.
  slips:
  - replace: dout * xhat
    with: dout * xmu
    at:
    - dgamma = np.sum(dout * xmu, axis=0)
    kinds:
    - wrong-variable
    - wrong-local-derivative
  - replace: dxmu + dmu / N
    with: dxmu + dmu
    at:
    - dx = dxmu + dmu
    kinds:
    - wrong-scale
    - wrong-local-derivative
