right: |
  """Each forward pass returns (out, cache), and its backward pass is given that cache."""

  from collections import namedtuple

  import numpy as np

  Saved = namedtuple("Saved", "ac power gamma")


  def affine_forward(x, w, b):
      return x.dot(w) + b, (x, w)


  def affine_backward(dout, cache):
      x, w = cache
      return dout.dot(w.T), x.T.dot(dout), np.sum(dout, 0)


  def relu_forward(x):
      return x.clip(min=0), x > 0


  def relu_backward(dout, cache):
      return dout * cache


  def low_pass(state, sample, alpha):
      return alpha * state + (1 - alpha) * sample


  def batchnorm_forward(x, gamma, beta, settings):
      """In training, settings["mean"] and settings["var"] are moved towards the batch's. In testing they are used."""
      eps, momentum = settings["eps"], settings["momentum"]
      if settings["mode"] == "test":
          gain = gamma / np.sqrt(settings["var"] + eps)
          return gain * (x - settings["mean"]) + beta, None

      dc = np.mean(x, axis=0)
      ac = x - dc
      variance = np.mean(ac**2, axis=0)
      power = variance + eps
      out = gamma * ac * power**-0.5 + beta

      settings["mean"] = low_pass(settings["mean"], dc, momentum)
      settings["var"] = low_pass(settings["var"], variance, momentum)
      return out, Saved(ac, power, gamma)


  def batchnorm_backward(dout, cache):
      """For training only. Returns (dx, dgamma, dbeta)."""
      ac, power, gamma = cache
      N = len(dout)
      dbeta = np.sum(dout, axis=0)
      dgamma = np.sum(dout * ac, axis=0) * power**-0.5

      dnorm = gamma * dout
      dpower = -0.5 * np.sum(dnorm * ac, axis=0) * power**-1.5
      ddc = -np.sum(dnorm, axis=0) * power**-0.5
      direct = dnorm * power**-0.5
      via_var = dpower * 2 * ac / N
      via_mean = ddc / N
      return direct + via_var + via_mean, dgamma, dbeta
wrong:
- about: The running averages weight the new batch by the momentum.
  slips:
  - replace: alpha * state + (1 - alpha) * sample
    with: (1 - alpha) * state + alpha * sample
    at:
    - return (1 - alpha) * state + alpha * sample
    kinds:
    - wrong-forward
    - swapped-operands
    - wrong-variable
- about: Divides by the variance, not its root, in testing.
  slips:
  - replace: gamma / np.sqrt(settings["var"] + eps)
    with: gamma / (settings["var"] + eps)
    at:
    - gain = gamma / (settings["var"] + eps)
    kinds:
    - wrong-forward
- about: Raises the exponent instead of lowering it when differentiating the inverse root.
  slips:
  - replace: power**-1.5
    with: power**0.5
    at:
    - dpower = -0.5 * np.sum(dnorm * ac, axis=0) * power**0.5
    kinds:
    - wrong-local-derivative
- about: Tracks the variance with eps in it, and does not divide the mean's path by N.
  slips:
  - replace: settings["var"], variance,
    with: settings["var"], power,
    at:
    - settings["var"] = low_pass(settings["var"], power, momentum)
    kinds:
    - wrong-variable
    - wrong-forward
  - replace: ddc / N
    with: ddc
    at:
    - via_mean = ddc
    kinds:
    - wrong-scale
