right: |
  import numpy as np


  def sgd_momentum(w, dw, config):
      """Returns (next w, config). Keep the velocity in config, starting from 0."""
      if "velocity" not in config:
          config["velocity"] = np.zeros_like(w)
      old_speed = config["velocity"]
      coasting = config["momentum"] * old_speed
      new_speed = coasting - config["rate"] * dw
      config["velocity"] = new_speed
      next_w = w + new_speed
      return next_w, config
wrong:
- about: Never stores the new velocity.
  slips:
  - replace: |2
          config["velocity"] = new_speed
    with: ''
    at:
    - new_speed = coasting - config["rate"] * dw
    - next_w = w + new_speed
    - return next_w, config
    kinds:
    - missing-term
    - stale-gradient
- about: Subtracts a velocity that already points downhill.
  slips:
  - replace: w + new_speed
    with: w - new_speed
    at:
    - next_w = w - new_speed
    kinds:
    - wrong-sign
