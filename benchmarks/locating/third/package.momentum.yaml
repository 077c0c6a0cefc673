right: |
  import numpy as np


  def sgd_momentum(w, dw, config):
      config.setdefault("velocity", np.zeros(w.shape))
      vel = config["velocity"] * config["momentum"]
      vel = vel - dw * config["rate"]
      config.update(velocity=vel)
      moved = w + vel
      return moved, config
wrong:
- about: Resets the velocity on each call.
  slips:
  - replace: config.setdefault("velocity", np.zeros(w.shape))
    with: config["velocity"] = np.zeros(w.shape)
    at:
    - config["velocity"] = np.zeros(w.shape)
    kinds:
    - missing-term
    - other
- about: Applies the rate a second time.
  slips:
  - replace: w + vel
    with: w + config["rate"] * vel
    at:
    - moved = w + config["rate"] * vel
    kinds:
    - wrong-scale
