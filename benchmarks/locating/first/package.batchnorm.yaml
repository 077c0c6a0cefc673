right: |
  import numpy as np


  def batchnorm_forward(x, gamma, beta, settings):
      eps, momentum = settings["eps"], settings["momentum"]
      if settings["mode"] == "train":
          mu = x.mean(axis=0)
          var = x.var(axis=0)
          settings["mean"] = momentum * settings["mean"] + (1 - momentum) * mu
          settings["var"] = momentum * settings["var"] + (1 - momentum) * var
      else:
          mu, var = settings["mean"], settings["var"]
      std = np.sqrt(var + eps)
      xc = x - mu
      xhat = xc / std
      out = gamma * xhat + beta
      return out, (xc, xhat, std, gamma)


  def batchnorm_backward(dout, cache):
      xc, xhat, std, gamma = cache
      N = dout.shape[0]
      dbeta = dout.sum(axis=0)
      dgamma = (dout * xhat).sum(axis=0)
      dxhat = dout * gamma
      dstd = -(dxhat * xc).sum(axis=0) / std**2
      dvar = 0.5 * dstd / std
      dxc = dxhat / std
      dxc += 2 * xc * dvar / N
      dmu = -dxc.sum(axis=0)
      dx = dxc + dmu / N
      return dx, dgamma, dbeta
wrong:
- about: Overwrites the direct path to the centred input with the path through the variance.
  slips:
  - replace: dxc += 2
    with: dxc = 2
    at:
    - dxc = 2 * xc * dvar / N
    kinds:
    - overwritten-gradient
    - missing-term
- about: Forgets the half in the derivative of the square root.
  slips:
  - replace: 0.5 * dstd / std
    with: dstd / std
    at:
    - dvar = dstd / std
    kinds:
    - wrong-local-derivative
    - wrong-scale
- about: Moves the running variance towards the standard deviation.
  slips:
  - replace: (1 - momentum) * var
    with: (1 - momentum) * np.sqrt(var)
    at:
    - settings["var"] = momentum * settings["var"] + (1 - momentum) * np.sqrt(var)
    kinds:
    - wrong-forward
    - wrong-variable
- about: Uses the centred input for dgamma, and loses the sign of the mean.
  slips:
  - replace: (dout * xhat)
    with: (dout * xc)
    at:
    - dgamma = (dout * xc).sum(axis=0)
    kinds:
    - wrong-variable
    - wrong-local-derivative
  - replace: dmu = -dxc
    with: dmu = dxc
    at:
    - dmu = dxc.sum(axis=0)
    kinds:
    - wrong-sign
    - wrong-local-derivative
