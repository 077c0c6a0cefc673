right: |
  import numpy as np


  def _track(settings, key, batch_value):
      m = settings["momentum"]
      settings[key] = m * settings[key] + (1 - m) * batch_value


  def batchnorm_forward(x, gamma, beta, settings):
      eps = settings["eps"]
      if settings["mode"] == "test":
          x_norm = (x - settings["mean"]) / np.sqrt(settings["var"] + eps)
          return gamma * x_norm + beta, None

      mu = np.mean(x, axis=0)
      sigma2 = np.var(x, axis=0)
      _track(settings, "mean", mu)
      _track(settings, "var", sigma2)
      x_hat = (x - mu) / np.sqrt(sigma2 + eps)
      return gamma * x_hat + beta, (x, x_hat, mu, sigma2, gamma, eps)


  def batchnorm_backward(dout, cache):
      # as in Ioffe and Szegedy
      x, x_hat, mu, sigma2, gamma, eps = cache
      n = x.shape[0]
      dx_hat = dout * gamma
      dsigma2 = np.sum(dx_hat * (x - mu), axis=0) * -0.5 * (sigma2 + eps) ** -1.5
      dmu = -np.sum(dx_hat, axis=0) / np.sqrt(sigma2 + eps)
      dx = dx_hat / np.sqrt(sigma2 + eps)
      dx += dsigma2 * 2 * (x - mu) / n
      dx += dmu / n
      dgamma = np.sum(dout * x_hat, axis=0)
      dbeta = np.sum(dout, axis=0)
      return dx, dgamma, dbeta
wrong:
- about: "Swaps the weights of the running average."
  slips:
  - replace: "m * settings[key] + (1 - m) * batch_value"
    with: "(1 - m) * settings[key] + m * batch_value"
    at:
    - "settings[key] = (1 - m) * settings[key] + m * batch_value"
    kinds: [wrong-forward, swapped-operands, wrong-variable]
- about: "Does not lower the exponent when differentiating the inverse square root."
  slips:
  - replace: "** -1.5"
    with: "** -0.5"
    at:
    - "dsigma2 = np.sum(dx_hat * (x - mu), axis=0) * -0.5 * (sigma2 + eps) ** -0.5"
    kinds: [wrong-local-derivative]
- about: "Leaves out the path through the mean."
  slips:
  - replace: "dx += dmu / n\n    dgamma"
    with: "dgamma"
    at:
    - "dx += dsigma2 * 2 * (x - mu) / n"
    - "dx = dx_hat / np.sqrt(sigma2 + eps)"
    - "return dx, dgamma, dbeta"
    kinds: [missing-term]
- about: "Forgets eps at test time, and uses the raw input for dgamma."
  slips:
  - replace: "np.sqrt(settings[\"var\"] + eps)"
    with: "np.sqrt(settings[\"var\"])"
    at:
    - "x_norm = (x - settings[\"mean\"]) / np.sqrt(settings[\"var\"])"
    kinds: [wrong-forward, missing-term]
  - replace: "dout * x_hat"
    with: "dout * x"
    at:
    - "dgamma = np.sum(dout * x, axis=0)"
    kinds: [wrong-variable]
