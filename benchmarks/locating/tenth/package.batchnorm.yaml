right: |
  import numpy as np


  def affine_forward(x, w, b):
      return x.dot(w) + b, (x, w)


  def affine_backward(dout, cache):
      x, w = cache
      return dout.dot(w.T), x.T.dot(dout), dout.sum(0)


  def relu_forward(x):
      return x * (x > 0), x


  def relu_backward(dout, cache):
      return np.where(cache > 0, dout, 0)


  def batchnorm_forward(x, gamma, beta, settings):
      eps, momentum = settings["eps"], settings["momentum"]
      if settings["mode"] == "test":
          x_hat = (x - settings["mean"]) / np.sqrt(settings["var"] + eps)
          return gamma * x_hat + beta, None

      mu = np.mean(x, axis=0)
      xmu = x - mu
      var = np.mean(xmu ** 2, axis=0)
      sqrtvar = np.sqrt(var + eps)
      ivar = 1. / sqrtvar
      xhat = xmu * ivar
      out = gamma * xhat + beta

      for key, batch_stat in (("mean", mu), ("var", var)):
          settings[key] = momentum * settings[key] + (1 - momentum) * batch_stat
      return out, (xhat, gamma, xmu, ivar, sqrtvar)


  def batchnorm_backward(dout, cache):
      xhat, gamma, xmu, ivar, sqrtvar = cache
      N, D = dout.shape
      # going back through the graph one gate at a time
      dbeta = np.sum(dout, axis=0)
      dgamma = np.sum(dout * xhat, axis=0)
      dxhat = dout * gamma
      divar = np.sum(dxhat * xmu, axis=0)
      dxmu1 = dxhat * ivar
      dsqrtvar = -divar / sqrtvar ** 2
      dvar = 0.5 * dsqrtvar / sqrtvar
      dsq = np.ones((N, D)) * dvar / N
      dxmu2 = 2 * xmu * dsq
      dxmu = dxmu1 + dxmu2
      dmu = -np.sum(dxmu, axis=0)
      dx = dxmu + dmu / N
      return dx, dgamma, dbeta
wrong:
- about: Unpacks the cache with two entries swapped.
  slips:
  - replace: xmu, ivar, sqrtvar = cache
    with: xmu, sqrtvar, ivar = cache
    at:
    - xhat, gamma, xmu, sqrtvar, ivar = cache
    - return out, (xhat, gamma, xmu, ivar, sqrtvar)
    kinds:
    - wrong-variable
- about: Keeps a running standard deviation in place of the variance.
  slips:
  - replace: ("var", var)
    with: ("var", sqrtvar)
    at:
    - 'for key, batch_stat in (("mean", mu), ("var", sqrtvar)):'
    kinds:
    - wrong-variable
    - wrong-forward
- about: Loses the half in the square root's derivative.
  slips:
  - replace: 0.5 * dsqrtvar
    with: dsqrtvar
    at:
    - dvar = dsqrtvar / sqrtvar
    kinds:
    - wrong-scale
    - wrong-local-derivative
- about: Test mode divides by the variance without its root, and the mean's gradient lost its minus.
  slips:
  - replace: np.sqrt(settings["var"] + eps)
    with: (settings["var"] + eps)
    at:
    - x_hat = (x - settings["mean"]) / (settings["var"] + eps)
    kinds:
    - wrong-forward
  - replace: dmu = -np.sum
    with: dmu = np.sum
    at:
    - dmu = np.sum(dxmu, axis=0)
    kinds:
    - wrong-sign
