right: |
  import numpy as np


  def batchnorm_forward(x, gamma, beta, eps):
      mu = x.mean(axis=0)
      xmu = x - mu
      var = (xmu**2).mean(axis=0)
      sqrtvar = np.sqrt(var + eps)
      ivar = 1.0 / sqrtvar
      xhat = xmu * ivar
      out = gamma * xhat + beta
      return out, (xhat, gamma, xmu, ivar, sqrtvar, var)


  def batchnorm_backward(dout, cache):
      xhat, gamma, xmu, ivar, sqrtvar, var = cache
      N = dout.shape[0]
      dbeta = dout.sum(axis=0)
      dgamma = (dout * xhat).sum(axis=0)
      dxhat = dout * gamma
      divar = (dxhat * xmu).sum(axis=0)
      dxmu1 = dxhat * ivar
      dsqrtvar = -divar / sqrtvar**2
      dvar = 0.5 * dsqrtvar / sqrtvar
      dxmu2 = 2 * xmu * dvar / N
      dxmu = dxmu1 + dxmu2
      dmu = -dxmu.sum(axis=0)
      dx = dxmu + dmu / N
      return dx, dgamma, dbeta
wrong:
  - about: "Forgets the half in the slope of the square root."
    slips:
      - replace: "dvar = 0.5 * dsqrtvar / sqrtvar"
        with: "dvar = dsqrtvar / sqrtvar"
        at: ["dvar = dsqrtvar / sqrtvar"]
        kinds: ["wrong-local-derivative", "wrong-scale"]
  - about: "Multiplies by the normalised value where the centred one is due."
    slips:
      - replace: "divar = (dxhat * xmu).sum(axis=0)"
        with: "divar = (dxhat * xhat).sum(axis=0)"
        at: ["divar = (dxhat * xhat).sum(axis=0)"]
        kinds: ["wrong-variable"]
  - about: "Uses the sample variance."
    slips:
      - replace: "var = (xmu**2).mean(axis=0)"
        with: "var = (xmu**2).sum(axis=0) / (len(x) - 1)"
        at: ["var = (xmu**2).sum(axis=0) / (len(x) - 1)"]
        kinds: ["wrong-forward", "wrong-scale"]
  - about: "Loses the mean's minus sign, and sums dout before multiplying for gamma."
    slips:
      - replace: "dmu = -dxmu.sum(axis=0)"
        with: "dmu = dxmu.sum(axis=0)"
        at: ["dmu = dxmu.sum(axis=0)"]
        kinds: ["wrong-sign"]
      - replace: "dgamma = (dout * xhat).sum(axis=0)"
        with: "dgamma = dout.sum(axis=0) * xhat.sum(axis=0)"
        at: ["dgamma = dout.sum(axis=0) * xhat.sum(axis=0)"]
        kinds: ["wrong-local-derivative", "wrong-axis"]
