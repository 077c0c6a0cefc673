right: |
  import numpy as np


  def batchnorm_forward(x, gamma, beta, eps):
      m = x.shape[0]
      mu = np.sum(x, axis=0) / m
      centred = x - mu
      sigma2 = np.sum(np.square(centred), axis=0) / m
      x_norm = centred / np.sqrt(sigma2 + eps)
      out = x_norm * gamma + beta
      cache = {"x": x, "mu": mu, "sigma2": sigma2, "x_norm": x_norm, "gamma": gamma, "eps": eps}
      return out, cache


  def batchnorm_backward(dout, cache):
      # following the equations in Ioffe & Szegedy
      m = dout.shape[0]
      diff = cache["x"] - cache["mu"]
      v = cache["sigma2"] + cache["eps"]

      dbeta = np.sum(dout, axis=0)
      dgamma = np.sum(dout * cache["x_norm"], axis=0)

      dx_norm = dout * cache["gamma"]
      dsigma2 = np.sum(dx_norm * diff, axis=0) * -0.5 * np.power(v, -1.5)
      dmu = -np.sum(dx_norm, axis=0) / np.sqrt(v)

      dx = dx_norm / np.sqrt(v)     # direct
      dx += dsigma2 * 2 * diff / m  # through the variance
      dx += dmu / m                 # through the mean
      return dx, dgamma, dbeta
wrong:
- about: Keeps the exponent -0.5 after differentiating the inverse square root.
  slips:
  - replace: np.power(v, -1.5)
    with: np.power(v, -0.5)
    at:
    - dsigma2 = np.sum(dx_norm * diff, axis=0) * -0.5 * np.power(v, -0.5)
    kinds:
    - wrong-local-derivative
- about: Uses the sample variance in the forward pass.
  slips:
  - replace: np.square(centred), axis=0) / m
    with: np.square(centred), axis=0) / (m - 1)
    at:
    - sigma2 = np.sum(np.square(centred), axis=0) / (m - 1)
    kinds:
    - wrong-forward
    - wrong-scale
- about: The backward pass leaves out epsilon.
  slips:
  - replace: v = cache["sigma2"] + cache["eps"]
    with: v = cache["sigma2"]
    at:
    - v = cache["sigma2"]
    kinds:
    - missing-term
    - wrong-local-derivative
    - wrong-variable
- about: dgamma uses the raw input, and the path through the mean is not divided by the batch size.
  slips:
  - replace: dout * cache["x_norm"]
    with: dout * cache["x"]
    at:
    - dgamma = np.sum(dout * cache["x"], axis=0)
    kinds:
    - wrong-variable
  - replace: 'dx += dmu / m     '
    with: 'dx += dmu         '
    at:
    - 'dx += dmu                     # through the mean'
    kinds:
    - wrong-scale
    - wrong-local-derivative
