right: |
  import numpy as np


  def batchnorm_forward(x, gamma, beta, eps):
      N, D = x.shape
      # step 1: mean
      mu = 1. / N * np.sum(x, axis=0)
      # step 2: centre
      xmu = x - mu
      # step 3, 4: variance
      sq = xmu ** 2
      var = 1. / N * np.sum(sq, axis=0)
      # step 5, 6
      sqrtvar = np.sqrt(var + eps)
      ivar = 1. / sqrtvar
      # step 7, 8
      xhat = xmu * ivar
      out = gamma * xhat + beta
      cache = (xhat, gamma, xmu, ivar, sqrtvar, var, eps)
      return out, cache


  def batchnorm_backward(dout, cache):
      xhat, gamma, xmu, ivar, sqrtvar, var, eps = cache
      N, D = dout.shape

      # step 8
      dbeta = np.sum(dout, axis=0)
      dgamma = np.sum(dout * xhat, axis=0)
      dxhat = dout * gamma
      # step 7
      divar = np.sum(dxhat * xmu, axis=0)
      dxmu1 = dxhat * ivar
      # step 6
      dsqrtvar = -1. / (sqrtvar ** 2) * divar
      # step 5
      dvar = 0.5 / np.sqrt(var + eps) * dsqrtvar
      # step 4
      dsq = np.ones((N, D)) * dvar / N
      # step 3
      dxmu2 = 2 * xmu * dsq
      # step 2
      dx1 = dxmu1 + dxmu2
      dmu = -np.sum(dx1, axis=0)
      # step 1
      dx2 = np.ones((N, D)) * dmu / N
      dx = dx1 + dx2

      return dx, dgamma, dbeta
wrong:
- about: "Loses the minus in the derivative of the reciprocal."
  slips:
  - replace: "-1. / (sqrtvar ** 2)"
    with: "1. / (sqrtvar ** 2)"
    at:
    - "dsqrtvar = 1. / (sqrtvar ** 2) * divar"
    kinds: [wrong-sign, wrong-local-derivative]
- about: "Unpacks two entries of the cache in the wrong order."
  slips:
  - replace: "xhat, gamma, xmu, ivar, sqrtvar, var, eps = cache"
    with: "xhat, gamma, xmu, sqrtvar, ivar, var, eps = cache"
    at:
    - "xhat, gamma, xmu, sqrtvar, ivar, var, eps = cache"
    - "cache = (xhat, gamma, xmu, ivar, sqrtvar, var, eps)"
    kinds: [wrong-variable]
- about: "Uses the sample variance, with N - 1, in the forward pass."
  slips:
  - replace: "var = 1. / N *"
    with: "var = 1. / (N - 1) *"
    at:
    - "var = 1. / (N - 1) * np.sum(sq, axis=0)"
    kinds: [wrong-forward, wrong-scale]
- about: "Drops the half from the square root's derivative, and takes the centred input for the normalised one in dgamma."
  slips:
  - replace: "dvar = 0.5 / np"
    with: "dvar = 1. / np"
    at:
    - "dvar = 1. / np.sqrt(var + eps) * dsqrtvar"
    kinds: [wrong-scale, wrong-local-derivative]
  - replace: "np.sum(dout * xhat, axis=0)"
    with: "np.sum(dout * xmu, axis=0)"
    at:
    - "dgamma = np.sum(dout * xmu, axis=0)"
    kinds: [wrong-variable]
