right: |
  import numpy as np


  def batchnorm_forward(x, gamma, beta, eps):
      N = x.shape[0]
      mu = x.sum(axis=0) / N
      xmu = x - mu
      sq = xmu ** 2
      var = sq.sum(axis=0) / N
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

      # variance branch
      divar = np.sum(dxhat * xmu, axis=0)
      dsqrtvar = -divar / sqrtvar ** 2
      dvar = 0.5 * dsqrtvar / sqrtvar
      dsq = np.ones((N, D)) * dvar / N

      # the two branches meet at x - mu
      dxmu = dxhat * ivar
      dxmu += 2 * xmu * dsq
      dmu = -np.sum(dxmu, axis=0)
      dx = dxmu + dmu / N
      return dx, dgamma, dbeta
wrong:
- about: "Drops the half from the derivative of the square root."
  slips:
  - replace: "0.5 * dsqrtvar / sqrtvar"
    with: "dsqrtvar / sqrtvar"
    at:
    - "dvar = dsqrtvar / sqrtvar"
    kinds: [wrong-scale, wrong-local-derivative]
- about: "Uses the sample variance in the forward pass."
  slips:
  - replace: "sq.sum(axis=0) / N"
    with: "sq.sum(axis=0) / (N - 1)"
    at:
    - "var = sq.sum(axis=0) / (N - 1)"
    kinds: [wrong-forward, wrong-scale]
- about: "Multiplies by the normalised input where the centred one is due."
  slips:
  - replace: "np.sum(dxhat * xmu,"
    with: "np.sum(dxhat * xhat,"
    at:
    - "divar = np.sum(dxhat * xhat, axis=0)"
    kinds: [wrong-variable]
- about: "Forgets gamma on the way back, and loses the minus of the mean's path."
  slips:
  - replace: "dxhat = dout * gamma"
    with: "dxhat = dout"
    at:
    - "dxhat = dout"
    kinds: [wrong-scale, wrong-local-derivative]
  - replace: "dmu = -np.sum"
    with: "dmu = np.sum"
    at:
    - "dmu = np.sum(dxmu, axis=0)"
    kinds: [wrong-sign]
