right: |
  import numpy as np


  def sgd_momentum(w, dw, config):
      """Returns (next w, config). Keep the velocity in config, starting from 0."""
      if "velocity" not in config:
          config["velocity"] = np.zeros_like(w)
      mu = config["momentum"]
      lr = config["rate"]
      v = config["velocity"]

      v = mu * v - lr * dw
      next_w = w + v

      config["velocity"] = v
      return next_w, config
wrong:
- about: "Never stores the new velocity."
  slips:
  - replace: "    config[\"velocity\"] = v\n"
    with: ""
    at:
    - "v = mu * v - lr * dw"
    - "next_w = w + v"
    - "return next_w, config"
    kinds: [missing-term, wrong-forward]
- about: "Subtracts a velocity that already points downhill."
  slips:
  - replace: "next_w = w + v"
    with: "next_w = w - v"
    at:
    - "next_w = w - v"
    kinds: [wrong-sign]
