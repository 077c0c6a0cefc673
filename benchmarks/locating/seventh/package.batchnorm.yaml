right: |
  import numpy as np


  def batchnorm_forward(x, gamma, beta, settings):
      eps, momentum = settings["eps"], settings["momentum"]
      running_mean = settings["mean"]
      running_var = settings["var"]
      cache = None

      if settings["mode"] == "train":
          sample_mean = np.mean(x, axis=0)
          sample_var = np.var(x, axis=0)
          x_norm = (x - sample_mean) / np.sqrt(sample_var + eps)
          running_mean = momentum * running_mean + (1 - momentum) * sample_mean
          running_var = momentum * running_var + (1 - momentum) * sample_var
          cache = (x, x_norm, sample_mean, sample_var, gamma, eps)
      else:
          x_norm = (x - running_mean) / np.sqrt(running_var + eps)

      settings["mean"] = running_mean
      settings["var"] = running_var
      out = gamma * x_norm + beta
      return out, cache


  def batchnorm_backward(dout, cache):
      # equations from the Ioffe and Szegedy paper
      x, x_norm, mean, var, gamma, eps = cache
      m = x.shape[0]

      dx_norm = dout * gamma
      dvar = np.sum(dx_norm * (x - mean), axis=0) * -0.5 * (var + eps) ** -1.5
      dmean = np.sum(-dx_norm / np.sqrt(var + eps), axis=0)
      dx = dx_norm / np.sqrt(var + eps)
      dx += dvar * 2 * (x - mean) / m
      dx += dmean / m

      dgamma = np.sum(dout * x_norm, axis=0)
      dbeta = np.sum(dout, axis=0)
      return dx, dgamma, dbeta
wrong:
- about: "Has the momentum the wrong way round for the running mean."
  slips:
  - replace: "momentum * running_mean + (1 - momentum) * sample_mean"
    with: "(1 - momentum) * running_mean + momentum * sample_mean"
    at:
    - "running_mean = (1 - momentum) * running_mean + momentum * sample_mean"
    kinds: [wrong-forward, swapped-operands, wrong-variable]
- about: "Does not lower the exponent when differentiating the inverse root."
  slips:
  - replace: "** -1.5"
    with: "** -0.5"
    at:
    - "dvar = np.sum(dx_norm * (x - mean), axis=0) * -0.5 * (var + eps) ** -0.5"
    kinds: [wrong-local-derivative]
- about: "Takes the standard deviation for the variance."
  slips:
  - replace: "np.var(x, axis=0)"
    with: "np.std(x, axis=0)"
    at:
    - "sample_var = np.std(x, axis=0)"
    kinds: [wrong-forward]
- about: "Leaves eps out in testing, and does not divide the mean's gradient by the batch size."
  slips:
  - replace: "np.sqrt(running_var + eps)"
    with: "np.sqrt(running_var)"
    at:
    - "x_norm = (x - running_mean) / np.sqrt(running_var)"
    kinds: [wrong-forward, missing-term]
  - replace: "dx += dmean / m"
    with: "dx += dmean"
    at:
    - "dx += dmean"
    kinds: [wrong-scale]
