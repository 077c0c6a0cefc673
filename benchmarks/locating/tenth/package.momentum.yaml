right: |
  import numpy as np


  def sgd_momentum(w, dw, config):
      """Returns (next w, config). Keep the velocity in config, starting from 0."""
      if "velocity" not in config:
          config["velocity"] = np.zeros_like(w)
      old_v = config["velocity"]
      mu = config["momentum"]
      lr = config["rate"]

      new_v = mu * old_v - lr * dw
      next_w = w + new_v
      config["velocity"] = new_v
      return next_w, config
wrong:
- about: Never stores the new velocity.
  slips:
  - replace: |2
          config["velocity"] = new_v
    with: ''
    at:
    - next_w = w + new_v
    - return next_w, config
    - new_v = mu * old_v - lr * dw
    kinds:
    - missing-term
    - stale-gradient
    - wrong-variable
- about: Applies the learning rate a second time.
  slips:
  - replace: w + new_v
    with: w + lr * new_v
    at:
    - next_w = w + lr * new_v
    kinds:
    - wrong-scale
