right: |
  import numpy as np


  def batchnorm_forward(x, gamma, beta, settings):
      eps, momentum = settings["eps"], settings["momentum"]
      if settings["mode"] == "train":
          m, v = x.mean(0), x.var(0)
          settings["mean"] = momentum * settings["mean"] + (1 - momentum) * m
          settings["var"] = momentum * settings["var"] + (1 - momentum) * v
      else:
          m, v = settings["mean"], settings["var"]
      x_norm = (x - m) / np.sqrt(v + eps)
      return gamma * x_norm + beta, (x, x_norm, m, v, gamma, eps)


  def batchnorm_backward(dout, cache):
      x, x_norm, m, v, gamma, eps = cache
      n = len(x)
      dnorm = dout * gamma
      dv = np.sum(dnorm * (x - m), 0) * -0.5 * (v + eps) ** -1.5
      dm = -np.sum(dnorm, 0) / np.sqrt(v + eps)
      dx = dnorm / np.sqrt(v + eps)
      dx += dv * 2 * (x - m) / n
      dx += dm / n
      dgamma = np.sum(dout * x_norm, 0)
      dbeta = np.sum(dout, 0)
      return dx, dgamma, dbeta
wrong:
  - about: "Keeps a running standard deviation for the variance."
    slips:
      - replace: "settings[\"var\"] = momentum * settings[\"var\"] + (1 - momentum) * v"
        with: "settings[\"var\"] = momentum * settings[\"var\"] + (1 - momentum) * np.sqrt(v)"
        at: ["settings[\"var\"] = momentum * settings[\"var\"] + (1 - momentum) * np.sqrt(v)"]
        kinds: ["wrong-forward", "wrong-variable"]
  - about: "Does not lower the exponent when differentiating."
    slips:
      - replace: "dv = np.sum(dnorm * (x - m), 0) * -0.5 * (v + eps) ** -1.5"
        with: "dv = np.sum(dnorm * (x - m), 0) * -0.5 * (v + eps) ** -0.5"
        at: ["dv = np.sum(dnorm * (x - m), 0) * -0.5 * (v + eps) ** -0.5"]
        kinds: ["wrong-local-derivative"]
  - about: "Forgets the path through the mean."
    slips:
      - replace: "    dx += dm / n\n"
        with: ""
        at: ["dx += dv * 2 * (x - m) / n", "dgamma = np.sum(dout * x_norm, 0)", "dx = dnorm / np.sqrt(v + eps)"]
        kinds: ["missing-term"]
  - about: "Swaps the running mean's weights, and uses the raw input for gamma."
    slips:
      - replace: "settings[\"mean\"] = momentum * settings[\"mean\"] + (1 - momentum) * m"
        with: "settings[\"mean\"] = (1 - momentum) * settings[\"mean\"] + momentum * m"
        at: ["settings[\"mean\"] = (1 - momentum) * settings[\"mean\"] + momentum * m"]
        kinds: ["wrong-forward", "swapped-operands"]
      - replace: "dgamma = np.sum(dout * x_norm, 0)"
        with: "dgamma = np.sum(dout * x, 0)"
        at: ["dgamma = np.sum(dout * x, 0)"]
        kinds: ["wrong-variable"]
