right: |
  import numpy as np


  def sgd_momentum(w, dw, config):
      mu, lr = config["momentum"], config["rate"]
      v = config.get("velocity", np.zeros_like(w))
      v_next = mu * v - lr * dw
      config["velocity"] = v_next
      next_w = w + v_next
      return next_w, config
wrong:
- about: Stores the old velocity.
  slips:
  - replace: config["velocity"] = v_next
    with: config["velocity"] = v
    at:
    - config["velocity"] = v
    kinds:
    - wrong-variable
    - stale-gradient
    - wrong-forward
- about: Subtracts a velocity that already has the minus.
  slips:
  - replace: w + v_next
    with: w - v_next
    at:
    - next_w = w - v_next
    - v_next = mu * v - lr * dw
    kinds:
    - wrong-sign
    - wrong-forward
