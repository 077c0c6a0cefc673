right: |
  import numpy as np


  def sgd_momentum(w, dw, config):
      old = config.get("velocity", np.zeros_like(w))
      new = config["momentum"] * old - config["rate"] * dw
      config["velocity"] = new
      next_w = w + new
      return next_w, config
wrong:
  - about: "Never stores the velocity."
    slips:
      - replace: "    config[\"velocity\"] = new\n"
        with: ""
        at: ["new = config[\"momentum\"] * old - config[\"rate\"] * dw", "next_w = w + new", "return next_w, config"]
        kinds: ["other", "missing-term"]
  - about: "Applies the rate a second time."
    slips:
      - replace: "next_w = w + new"
        with: "next_w = w + config[\"rate\"] * new"
        at: ["next_w = w + config[\"rate\"] * new"]
        kinds: ["wrong-scale", "wrong-forward"]
