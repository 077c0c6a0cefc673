right: |
  import numpy as np


  def sgd_momentum(w, dw, config):
      v = config.get("velocity", np.zeros_like(w))
      v = config["momentum"] * v - config["rate"] * dw
      next_w = w + v
      config["velocity"] = v
      return next_w, config
wrong:
- about: Never stores the velocity.
  slips:
  - replace: |2
          config["velocity"] = v
    with: ''
    at:
    - next_w = w + v
    - return next_w, config
    kinds:
    - missing-term
    - other
- about: Subtracts a velocity that already points downhill.
  slips:
  - replace: w + v
    with: w - v
    at:
    - next_w = w - v
    kinds:
    - wrong-sign
