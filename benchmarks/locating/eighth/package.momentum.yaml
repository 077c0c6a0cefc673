right: |
  import numpy as np


  def sgd_momentum(w, dw, config):
      """Returns (next w, config). Keep the velocity in config, starting from 0."""
      if "velocity" not in config:
          config["velocity"] = np.zeros_like(w)
      v = config["velocity"]
      mu = config["momentum"]
      lr = config["rate"]
      new_v = mu * v - lr * dw
      next_w = w + new_v
      config["velocity"] = new_v
      return next_w, config
wrong:
- about: Stores the old velocity again, so it never builds up.
  slips:
  - replace: config["velocity"] = new_v
    with: config["velocity"] = v
    at:
    - config["velocity"] = v
    kinds:
    - wrong-variable
    - missing-term
- about: Subtracts a velocity that already points downhill.
  slips:
  - replace: w + new_v
    with: w - new_v
    at:
    - next_w = w - new_v
    - new_v = mu * v - lr * dw
    kinds:
    - wrong-sign
