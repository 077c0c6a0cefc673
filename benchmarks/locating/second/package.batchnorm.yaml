right: |
  import numpy as np


  def blend(old, new, momentum):
      return momentum * old + (1 - momentum) * new


  def batchnorm_forward(x, gamma, beta, settings):
      eps, momentum = settings["eps"], settings["momentum"]
      if settings["mode"] != "train":
          normed = (x - settings["mean"]) / np.sqrt(settings["var"] + eps)
          return normed * gamma + beta, None
      batch_mean = np.mean(x, axis=0)
      batch_var = np.mean((x - batch_mean) ** 2, axis=0)
      inv = 1.0 / np.sqrt(batch_var + eps)
      z = (x - batch_mean) * inv
      settings["mean"] = blend(settings["mean"], batch_mean, momentum)
      settings["var"] = blend(settings["var"], batch_var, momentum)
      return z * gamma + beta, (z, inv, gamma)


  def batchnorm_backward(dout, cache):
      z, inv, gamma = cache
      dz = dout * gamma
      via_mean = np.mean(dz, axis=0)
      via_var = z * np.mean(dz * z, axis=0)
      dx = inv * (dz - via_mean - via_var)
      return dx, np.sum(dout * z, axis=0), np.sum(dout, axis=0)
wrong:
- about: Weights the old and new statistics the wrong way round.
  slips:
  - replace: momentum * old + (1 - momentum) * new
    with: (1 - momentum) * old + momentum * new
    at:
    - return (1 - momentum) * old + momentum * new
    kinds:
    - wrong-forward
    - wrong-variable
- about: Takes the path through the mean from dout, without gamma.
  slips:
  - replace: np.mean(dz, axis=0)
    with: np.mean(dout, axis=0)
    at:
    - via_mean = np.mean(dout, axis=0)
    kinds:
    - wrong-variable
- about: Divides by the variance in testing, and swaps dgamma and dbeta.
  slips:
  - replace: np.sqrt(settings["var"] + eps)
    with: (settings["var"] + eps)
    at:
    - normed = (x - settings["mean"]) / (settings["var"] + eps)
    kinds:
    - wrong-forward
  - replace: np.sum(dout * z, axis=0), np.sum(dout, axis=0)
    with: np.sum(dout, axis=0), np.sum(dout * z, axis=0)
    at:
    - return dx, np.sum(dout, axis=0), np.sum(dout * z, axis=0)
    kinds:
    - swapped-operands
- about: Sums in the variance path, and leaves the mean out of the batch variance.
  slips:
  - replace: np.mean(dz * z
    with: np.sum(dz * z
    at:
    - via_var = z * np.sum(dz * z, axis=0)
    kinds:
    - wrong-scale
    - wrong-local-derivative
  - replace: (x - batch_mean) ** 2
    with: x ** 2
    at:
    - batch_var = np.mean(x ** 2, axis=0)
    kinds:
    - wrong-forward
    - missing-term
