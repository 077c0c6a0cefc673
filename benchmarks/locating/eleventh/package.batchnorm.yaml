right: |
  """Each forward pass returns (out, cache), and its backward pass is given that cache."""

  import numpy as np

  from .stats import blend, column_moments


  def batchnorm_forward(x, gamma, beta, settings):
      eps, momentum = settings["eps"], settings["momentum"]
      if settings["mode"] == "test":
          scaled = (x - settings["mean"]) / np.sqrt(settings["var"] + eps)
          return gamma * scaled + beta, None

      mu, sigma2 = column_moments(x)
      settings["mean"] = blend(settings["mean"], mu, momentum)
      settings["var"] = blend(settings["var"], sigma2, momentum)

      xc = x - mu
      inv_std = (sigma2 + eps) ** -0.5
      x_norm = xc * inv_std
      return gamma * x_norm + beta, (xc, inv_std, x_norm, gamma)


  def batchnorm_backward(dout, cache):
      """For training only. Returns (dx, dgamma, dbeta)."""
      xc, inv_std, x_norm, gamma = cache
      m = dout.shape[0]

      dbeta = np.sum(dout, axis=0)
      dgamma = np.sum(dout * x_norm, axis=0)
      dx_norm = dout * gamma

      dxc = dx_norm * inv_std
      dinv_std = np.sum(dx_norm * xc, axis=0)
      dsigma2 = -0.5 * inv_std**3 * dinv_std
      dxc += 2.0 / m * xc * dsigma2

      dmu = -np.sum(dxc, axis=0)
      dx = dxc + dmu / m
      return dx, dgamma, dbeta
others:
  nn/stats.py: |
    def column_moments(x):
        return x.mean(axis=0), x.var(axis=0)


    def blend(running, batch, momentum):
        """Exponential moving average."""
        return momentum * running + (1 - momentum) * batch
wrong:
- about: Weights the running average the wrong way round.
  slips:
  - replace: momentum * running + (1 - momentum) * batch
    with: (1 - momentum) * running + momentum * batch
    at:
    - return (1 - momentum) * running + momentum * batch
    kinds:
    - wrong-forward
    - swapped-operands
    - wrong-variable
- about: The variance's path overwrites the direct one.
  slips:
  - replace: dxc += 2.0
    with: dxc = 2.0
    at:
    - dxc = 2.0 / m * xc * dsigma2
    kinds:
    - overwritten-gradient
    - missing-term
- about: Has the wrong power in the derivative of the inverse root.
  slips:
  - replace: inv_std**3
    with: inv_std**2
    at:
    - dsigma2 = -0.5 * inv_std**2 * dinv_std
    kinds:
    - wrong-local-derivative
- about: Divides by the variance in test mode, and does not spread the mean's gradient over the rows.
  slips:
  - replace: np.sqrt(settings["var"] + eps)
    with: (settings["var"] + eps)
    at:
    - scaled = (x - settings["mean"]) / (settings["var"] + eps)
    kinds:
    - wrong-forward
  - replace: dxc + dmu / m
    with: dxc + dmu
    at:
    - dx = dxc + dmu
    kinds:
    - wrong-scale
