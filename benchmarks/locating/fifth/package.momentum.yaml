right: |
  import numpy as np


  def sgd_momentum(w, dw, config):
      if "velocity" not in config:
          config["velocity"] = np.zeros_like(w)
      old_v = config["velocity"]
      push = config["rate"] * dw
      new_v = config["momentum"] * old_v - push
      config["velocity"] = new_v
      next_w = w + new_v
      return next_w, config
wrong:
- about: "Stores the old velocity, so it stays at zero."
  slips:
  - replace: "config[\"velocity\"] = new_v"
    with: "config[\"velocity\"] = old_v"
    at: ["config[\"velocity\"] = old_v"]
    kinds: ["wrong-variable"]
- about: "Subtracts a velocity that already points downhill."
  slips:
  - replace: "w + new_v"
    with: "w - new_v"
    at: ["next_w = w - new_v"]
    kinds: ["wrong-sign"]
