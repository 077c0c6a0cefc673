right: |
  import numpy as np


  def _blend(running, batch, momentum):
      return momentum * running + (1 - momentum) * batch


  def batchnorm_forward(x, gamma, beta, settings):
      eps, momentum = settings["eps"], settings["momentum"]
      if settings["mode"] == "train":
          sample_mean = np.mean(x, axis=0)
          sample_var = np.var(x, axis=0)
          x_norm = (x - sample_mean) / np.sqrt(sample_var + eps)
          settings["mean"] = _blend(settings["mean"], sample_mean, momentum)
          settings["var"] = _blend(settings["var"], sample_var, momentum)
          cache = dict(x=x, x_norm=x_norm, mean=sample_mean, var=sample_var, gamma=gamma, eps=eps)
      else:
          x_norm = (x - settings["mean"]) / np.sqrt(settings["var"] + eps)
          cache = None
      return gamma * x_norm + beta, cache


  def batchnorm_backward(dout, cache):
      """The formulas of Ioffe and Szegedy."""
      m = dout.shape[0]
      centred = cache["x"] - cache["mean"]
      v = cache["var"] + cache["eps"]

      dx_norm = dout * cache["gamma"]
      dvar = np.sum(dx_norm * centred, axis=0) * -0.5 * v ** -1.5
      dmean = np.sum(-dx_norm / np.sqrt(v), axis=0) + dvar * np.mean(-2 * centred, axis=0)
      dx = dx_norm / np.sqrt(v)
      dx += dvar * 2 * centred / m
      dx += dmean / m
      dgamma = np.sum(dout * cache["x_norm"], axis=0)
      dbeta = np.sum(dout, axis=0)
      return dx, dgamma, dbeta
wrong:
- about: The running averages give the momentum to the batch instead of the past.
  slips:
  - replace: momentum * running + (1 - momentum) * batch
    with: (1 - momentum) * running + momentum * batch
    at:
    - return (1 - momentum) * running + momentum * batch
    kinds:
    - wrong-forward
    - swapped-operands
    - wrong-variable
- about: Does not lower the exponent when differentiating the inverse root.
  slips:
  - replace: v ** -1.5
    with: v ** -0.5
    at:
    - dvar = np.sum(dx_norm * centred, axis=0) * -0.5 * v ** -0.5
    kinds:
    - wrong-local-derivative
- about: Leaves out the path through the mean.
  slips:
  - replace: |2-

          dx += dmean / m
    with: ''
    at:
    - dx += dvar * 2 * centred / m
    - dx = dx_norm / np.sqrt(v)
    kinds:
    - missing-term
- about: In testing divides by the variance without its root, and caches the running mean instead of the batch's.
  slips:
  - replace: np.sqrt(settings["var"] + eps)
    with: (settings["var"] + eps)
    at:
    - x_norm = (x - settings["mean"]) / (settings["var"] + eps)
    kinds:
    - wrong-forward
  - replace: mean=sample_mean
    with: mean=settings["mean"]
    at:
    - cache = dict(x=x, x_norm=x_norm, mean=settings["mean"], var=sample_var, gamma=gamma, eps=eps)
    kinds:
    - wrong-variable
