right: |
  from collections import namedtuple

  import numpy as np

  Saved = namedtuple("Saved", "dev variance z gamma eps")


  def batchnorm_forward(x, gamma, beta, eps):
      n_obs = x.shape[0]
      col_means = x.sum(axis=0) / n_obs
      dev = x - col_means
      variance = (dev ** 2).sum(axis=0) / n_obs
      z = dev / np.sqrt(variance + eps)  # z-scores, basically
      out = z * gamma + beta
      return out, Saved(dev, variance, z, gamma, eps)


  def batchnorm_backward(dout, cache):
      n = len(dout)
      sd = np.sqrt(cache.variance + cache.eps)

      dbeta = dout.sum(axis=0)
      dgamma = (dout * cache.z).sum(axis=0)

      dz = dout * cache.gamma
      dsd = -(dz * cache.dev).sum(axis=0) / sd ** 2
      dvariance = dsd / (2 * sd)
      dmean = -dz.sum(axis=0) / sd

      # the three routes from the prompt
      direct = dz / sd
      via_variance = dvariance * 2 * cache.dev / n
      via_mean = dmean / n
      dx = direct + via_variance + via_mean
      return dx, dgamma, dbeta
wrong:
- about: Uses the sample variance, with N - 1, in the forward pass.
  slips:
  - replace: (dev ** 2).sum(axis=0) / n_obs
    with: (dev ** 2).sum(axis=0) / (n_obs - 1)
    at:
    - variance = (dev ** 2).sum(axis=0) / (n_obs - 1)
    kinds:
    - wrong-forward
    - wrong-scale
- about: Loses the half in the square root's derivative.
  slips:
  - replace: dsd / (2 * sd)
    with: dsd / sd
    at:
    - dvariance = dsd / sd
    kinds:
    - wrong-scale
    - wrong-local-derivative
- about: Leaves eps out when recomputing the standard deviation.
  slips:
  - replace: np.sqrt(cache.variance + cache.eps)
    with: np.sqrt(cache.variance)
    at:
    - sd = np.sqrt(cache.variance)
    kinds:
    - missing-term
    - wrong-local-derivative
    - wrong-variable
- about: Loses the minus on the mean's gradient, and uses the unnormalised deviations for dgamma.
  slips:
  - replace: dmean = -dz
    with: dmean = dz
    at:
    - dmean = dz.sum(axis=0) / sd
    kinds:
    - wrong-sign
  - replace: (dout * cache.z)
    with: (dout * cache.dev)
    at:
    - dgamma = (dout * cache.dev).sum(axis=0)
    kinds:
    - wrong-variable
