right: |
  import numpy as np


  def sgd_momentum(w, dw, config):
      friction, dt = config["momentum"], config["rate"]
      v = config.get("velocity", np.zeros_like(w))
      force = -dw
      v = friction * v + dt * force
      config["velocity"] = v
      next_w = w + v
      return next_w, config
wrong:
- about: "Never stores the new velocity."
  slips:
  - replace: "config[\"velocity\"] = v\n    next_w"
    with: "next_w"
    at:
    - "v = friction * v + dt * force"
    - "next_w = w + v"
    - "return next_w, config"
    kinds: [missing-term, stale-gradient]
- about: "Multiplies by the rate a second time, as in an Euler step."
  slips:
  - replace: "w + v"
    with: "w + dt * v"
    at:
    - "next_w = w + dt * v"
    kinds: [wrong-scale]
