right: |
  import numpy as np

  from .stats import moments, standardise


  def batchnorm_forward(x, gamma, beta, settings):
      eps, momentum = settings["eps"], settings["momentum"]
      m, v = settings["mean"], settings["var"]
      if settings["mode"] == "train":
          m, v = moments(x)
          for key, value in (("mean", m), ("var", v)):
              settings[key] = momentum * settings[key] + (1 - momentum) * value
      x_norm = standardise(x, m, v, eps)
      y = gamma * x_norm + beta
      cache = dict(x=x, x_norm=x_norm, m=m, v=v, gamma=gamma, eps=eps)
      return y, cache


  def batchnorm_backward(dout, cache):
      n, d = dout.shape
      diff = cache["x"] - cache["m"]
      v_eps = cache["v"] + cache["eps"]
      d_norm = dout * cache["gamma"]
      d_v = np.sum(d_norm * diff, axis=0) * -0.5 * v_eps**-1.5
      d_m = np.sum(-d_norm / np.sqrt(v_eps), axis=0)
      d_x = d_norm / np.sqrt(v_eps)
      d_x = d_x + d_v * 2 * diff / n
      d_x = d_x + d_m / n
      d_gamma = np.sum(dout * cache["x_norm"], axis=0)
      d_beta = np.sum(dout, axis=0)
      return d_x, d_gamma, d_beta
others:
  nn/stats.py: |
    import numpy as np


    def moments(x):
        centre = x.sum(axis=0) / len(x)
        spread = ((x - centre) ** 2).sum(axis=0) / len(x)
        return centre, spread


    def standardise(x, centre, spread, eps):
        return (x - centre) / np.sqrt(spread + eps)
wrong:
- about: Does not lower the power when differentiating.
  slips:
  - replace: v_eps**-1.5
    with: v_eps**-0.5
    at:
    - d_v = np.sum(d_norm * diff, axis=0) * -0.5 * v_eps**-0.5
    kinds:
    - wrong-local-derivative
- about: Forgets the path through the mean.
  slips:
  - replace: |2
          d_x = d_x + d_m / n
    with: ''
    at:
    - d_x = d_x + d_v * 2 * diff / n
    - d_gamma = np.sum(dout * cache["x_norm"], axis=0)
    kinds:
    - missing-term
- about: Uses the unbiased variance in the helper.
  slips:
  - replace: |-
      .sum(axis=0) / len(x)
          return
    with: |-
      .sum(axis=0) / (len(x) - 1)
          return
    at:
    - spread = ((x - centre) ** 2).sum(axis=0) / (len(x) - 1)
    kinds:
    - wrong-forward
    - wrong-scale
- about: Divides the variance path by the feature count, and takes dbeta after gamma.
  slips:
  - replace: diff / n
    with: diff / d
    at:
    - d_x = d_x + d_v * 2 * diff / d
    kinds:
    - wrong-variable
    - wrong-scale
  - replace: np.sum(dout, axis=0)
    with: np.sum(d_norm, axis=0)
    at:
    - d_beta = np.sum(d_norm, axis=0)
    kinds:
    - wrong-variable
