right: |
  import numpy as np


  def sgd_momentum(w, dw, config):
      """Returns (next w, config). Keep the velocity in config, starting from 0."""
      if "velocity" not in config:
          config["velocity"] = np.zeros(w.shape)
      v_old = config["velocity"]
      impulse = -config["rate"] * dw
      v_new = config["momentum"] * v_old + impulse
      config["velocity"] = v_new
      position = w + v_new
      return position, config
wrong:
- about: Never stores the new velocity.
  slips:
  - replace: |2-
          config["velocity"] = v_new
          position
    with: '    position'
    at:
    - v_new = config["momentum"] * v_old + impulse
    - position = w + v_new
    - return position, config
    kinds:
    - missing-term
    - stale-gradient
    - wrong-forward
- about: Subtracts a velocity that already points downhill.
  slips:
  - replace: w + v_new
    with: w - v_new
    at:
    - position = w - v_new
    kinds:
    - wrong-sign
