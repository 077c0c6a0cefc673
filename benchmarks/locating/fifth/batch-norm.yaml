right: |
  import numpy as np


  def batchnorm_forward(x, gamma, beta, eps):
      m = x.shape[0]
      mu = x.sum(axis=0) / m
      xmu = x - mu
      var = (xmu ** 2).sum(axis=0) / m
      ivar = 1.0 / np.sqrt(var + eps)
      xn = xmu * ivar
      out = gamma * xn + beta
      cache = {"x": x, "xmu": xmu, "var": var, "ivar": ivar, "xn": xn, "gamma": gamma, "eps": eps}
      return out, cache


  def batchnorm_backward(dout, cache):
      xmu, ivar = cache["xmu"], cache["ivar"]
      m, d = dout.shape

      dbeta = dout.sum(axis=0)
      dgamma = (dout * cache["xn"]).sum(axis=0)
      dxn = dout * cache["gamma"]

      # xn = xmu * ivar
      divar = (dxn * xmu).sum(axis=0)
      dxmu = dxn * ivar
      # ivar = (var + eps) ** -0.5
      dvar = -0.5 * divar * (cache["var"] + cache["eps"]) ** -1.5
      # var = mean(xmu ** 2)
      dxmu += 2 * xmu * dvar / m
      # xmu = x - mu
      dmu = -dxmu.sum(axis=0)
      dx = dxmu + dmu / m
      return dx, dgamma, dbeta
wrong:
- about: "Did not lower the exponent when differentiating the inverse square root."
  slips:
  - replace: "** -1.5"
    with: "** -0.5"
    at: ["dvar = -0.5 * divar * (cache[\"var\"] + cache[\"eps\"]) ** -0.5"]
    kinds: ["wrong-local-derivative"]
- about: "The variance path replaces the direct path."
  slips:
  - replace: "dxmu += 2"
    with: "dxmu = 2"
    at: ["dxmu = 2 * xmu * dvar / m"]
    kinds: ["overwritten-gradient", "missing-term"]
- about: "Used the unbiased variance in the forward pass."
  slips:
  - replace: "(xmu ** 2).sum(axis=0) / m"
    with: "(xmu ** 2).sum(axis=0) / (m - 1)"
    at: ["var = (xmu ** 2).sum(axis=0) / (m - 1)"]
    kinds: ["wrong-forward", "wrong-scale"]
- about: "Used the raw input for dgamma, and lost the minus on the mean's gradient."
  slips:
  - replace: "dout * cache[\"xn\"]"
    with: "dout * cache[\"x\"]"
    at: ["dgamma = (dout * cache[\"x\"]).sum(axis=0)"]
    kinds: ["wrong-variable"]
  - replace: "dmu = -dxmu"
    with: "dmu = dxmu"
    at: ["dmu = dxmu.sum(axis=0)"]
    kinds: ["wrong-sign"]
